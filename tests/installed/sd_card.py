"""A Debian root with systemd, dressed as Raspberry Pi OS, for the real installer to work on."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.rig.machine import RIG
from tests.support.debian import bootstrap
from tests.support.pi import PI_4, make_a_pi

PACKAGES = [
    *("systemd-sysv", "udev", "dbus", "kmod", "login"),  # To boot.
    *("python3", "passwd", "ca-certificates"),  # To run the installer.
]
NETWORK = ["etc/resolv.conf", "etc/ssl/certs/ca-certificates.crt"]
FILES = {
    "etc/udev/rules.d/99-com.rules": 'SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"\n',
    # Loading the emulated CPU's cipher modules would slow every start.
    "etc/udev/rules.d/79-cpu.rules": 'SUBSYSTEM=="cpu", ENV{MODALIAS}=""\n',
    "etc/systemd/journald.conf": "[Journal]\nStorage=volatile\nForwardToConsole=yes\n",
    "etc/systemd/system/shell.service": """
[Service]
ExecStart=/bin/sh -c 'stty raw -echo; echo =0=; cat | sh'
StandardInput=tty
TTYPath=/dev/ttyS1
[Install]
WantedBy=multi-user.target
""",
}


@contextmanager
def new_card(release):
    """It takes gigabytes, so it is not left in pytest's folder."""
    assert os.geteuid() == 0, "Only root can install into a Debian root. Run this with sudo."
    with tempfile.TemporaryDirectory() as folder:
        yield SdCard(Path(folder), release)


class SdCard:
    """The guest has no network, so programs are installed in a folder, which is then imaged."""

    def __init__(self, folder, release):
        self.root, self.image = folder / "root", folder / "sd-card.img"
        bootstrap(release, self.root, PACKAGES, "--variant=apt")
        make_a_pi(self.root, PI_4)
        shutil.copytree(RIG / "modules", self.root / "usr/lib/modules", symlinks=True)
        for name, text in FILES.items():
            (self.root / name).write_text(text)
        for group in ("gpio", "spi"):
            self._run("groupadd", "--system", group)
        self._run("systemctl", "enable", "shell.service")
        self._run("systemctl", "mask", "serial-getty@.service")

    def install(self, project):
        for name in NETWORK:
            shutil.copyfile(Path("/", name), self.root / name)
        command = [sys.executable, "-m", "install", "--root", self.root]
        subprocess.run(command, cwd=project, check=True)

    def write(self, settings=None):
        if settings:
            (self.root / "boot/firmware/slapjack.toml").write_text(settings)
        self.image.unlink(missing_ok=True)
        subprocess.run(["/sbin/mkfs.ext4", "-q", "-d", self.root, self.image, "3G"], check=True)

    def read_back(self, folder):
        """Brings what the guest stored in `folder` into the root, owners and all."""
        shutil.rmtree(self.root / folder)
        dump = f"rdump /{folder} {(self.root / folder).parent}"
        subprocess.run(["/sbin/debugfs", "-R", dump, self.image], check=True, capture_output=True)

    def _run(self, *command):
        subprocess.run(["/usr/sbin/chroot", self.root, *command], check=True)
