"""A linear layer that is cheaper to train on a processor."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

# A few pieces of a pair carry nearly all of its gradient.
SHARE_OF_ROWS = 0.2
FEWEST_ROWS = 64


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, values: Tensor, weight: Tensor, bias: Tensor) -> Tensor:  # noqa: ANN401
        context.save_for_backward(values, weight)
        return functional.linear(values, weight, bias)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, Tensor]:  # noqa: ANN401
        (values, weight), (gradient,) = context.saved_tensors, gradients
        count = min(len(values), max(FEWEST_ROWS, round(SHARE_OF_ROWS * len(values))))
        rows = gradient.norm(dim=1).topk(count, sorted=False).indices
        largest = gradient[rows]
        return torch.zeros_like(values).index_copy_(0, rows, largest @ weight), largest.T @ values[rows], gradient.sum(0)


class Linear(nn.Linear):
    """On a processor, only the rows with the largest gradients are carried back through it."""

    def forward(self, values: Tensor) -> Tensor:
        if self.training and values.is_cpu:
            return _Product.apply(values, self.weight, self.bias)
        return super().forward(values)
