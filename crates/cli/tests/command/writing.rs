//! Files and streams that fail, or are not what they seem.

use std::{fs, io, os::unix::fs::PermissionsExt, process::Command};

use crate::{Folder, MENDED, Outcome, SLIPPED};

/// Runs a script, in which `$0` is the command.
fn shell(folder: &Folder, script: &str) -> Outcome {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_unshuffle")]);
    shell.current_dir(&folder.0).output().unwrap().into()
}

#[test]
fn a_full_disk_leaves_the_old_file_whole() {
    let document = format!("{}\n", serde_json::json!({"text": MENDED}));
    let folder = Folder::with(&[
        ("essay.txt", SLIPPED),
        ("old", "Old."),
        ("texts", &document),
    ]);
    for arguments in [
        "check essay.txt --fix essay.txt --overwrite",
        "eval texts --problems old",
        "eval texts --model random --report new",
    ] {
        // No file may grow, and a write says so instead of ending the program.
        let outcome = shell(
            &folder,
            &format!("trap '' XFSZ; ulimit -f 0; \"$0\" {arguments}"),
        );
        assert!(
            outcome.status == 1 && outcome.err.contains("cannot write"),
            "{}",
            outcome.err
        );
        assert!(!outcome.out.contains("Moved"), "{}", outcome.out);
    }
    assert_eq!(folder.names(), ["essay.txt", "old", "texts"]);
    assert_eq!(
        [folder.read("essay.txt"), folder.read("old")],
        [SLIPPED, "Old."]
    );
}

#[test]
fn links_are_followed_and_permissions_kept() {
    let folder = Folder::with(&[("essay.txt", SLIPPED), ("private", "Old.")]);
    let outcome = shell(
        &folder,
        r#"set -e; chmod 640 private; ln -s private link; ln -s new dangling; ln -s essay.txt detour
        "$0" check essay.txt --fix link; "$0" check essay.txt --fix dangling; test -L link -a -L dangling"#,
    );
    assert_eq!(outcome.status, 0, "{}", outcome.err);
    assert_eq!(
        [folder.read("private"), folder.read("new")],
        [MENDED, MENDED]
    );
    let mode = |name| {
        fs::metadata(folder.0.path().join(name))
            .unwrap()
            .permissions()
            .mode()
            & 0o777
    };
    assert_eq!([mode("private"), mode("new")], [0o640, mode("essay.txt")]);

    folder
        .run("check essay.txt --fix detour")
        .assert_refused("is the input");
    shell(&folder, r#""$0" check --fix essay.txt <essay.txt"#).assert_refused("is the input");
}

#[test]
fn pipes_and_devices_get_the_file_and_nothing_else() {
    let folder = Folder::with(&[("essay.txt", SLIPPED)]);
    for script in [
        r#""$0" check essay.txt --fix /dev/stdout"#,
        r#""$0" check essay.txt --fix /dev/stdout >out; cat out"#,
        r#"mkfifo pipe; "$0" check essay.txt --fix pipe >/dev/null & cat pipe; wait"#,
    ] {
        assert_eq!(shell(&folder, script).out, MENDED, "{script}");
    }
}

#[test]
fn a_failed_write_never_exits_with_0_and_a_closed_standard_error_does_no_harm() {
    let folder = Folder::with(&[("essay.txt", SLIPPED)]);
    let command = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_unshuffle"));
        command.args(arguments.split(' ')).current_dir(&folder.0);
        command
    };
    let closed_pipe = || io::pipe().unwrap().1;
    let status = |command: &mut Command| command.output().unwrap().status.code();

    assert_eq!(
        status(command("check essay.txt --fix -").stdout(closed_pipe())),
        Some(1)
    );
    assert_eq!(
        status(command("split essay.txt").stdout(closed_pipe())),
        Some(141)
    );
    assert_eq!(
        shell(&folder, r#""$0" split essay.txt >/dev/full"#).status,
        1
    );
    assert_eq!(
        status(command("order essay.txt --model reader").stderr(closed_pipe())),
        Some(0)
    );
    assert_eq!(
        status(command("order missing.txt").stderr(closed_pipe())),
        Some(1)
    );
}
