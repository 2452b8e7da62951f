//! A link as a QR code.

use qrcode::{Color, EcLevel, QrCode};

/// Whether each module is dark, row by row, unless the text is too long for any code.
pub fn modules(text: &str) -> Option<Vec<bool>> {
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
    let is_dark = |module| module == Color::Dark;
    Some(code.into_colors().into_iter().map(is_dark).collect())
}
