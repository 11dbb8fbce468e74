"""What is installed, in order. Every step can be done twice."""

from pathlib import Path

from install import boot
from install.system import BACKUP, Refusal, System

HERE = Path(__file__).parent
PROJECT = ("firmware", "sim", "pyproject.toml", "constraints.txt", "README.md")
PACKAGES = (
    "python3-venv",
    # SDL loads these as it runs, so neither pip nor apt knows that the game needs them.
    *("libdrm2", "libgbm1", "libegl1", "libgl1", "libgles2", "libgl1-mesa-dri", "libudev1"),
    "alsa-utils",  # For libasound and its settings, whose package name differs between releases.
)
USER = "slapjack"
GROUPS = ("gpio", "video", "render", "audio", "input")  # The last is for USB pads, and for Esc.
HOME, VENV, SOURCE = "/var/lib/slapjack", "/opt/slapjack/venv", "/opt/slapjack/source"
CONFIG, CMDLINE = "/boot/firmware/config.txt", "/boot/firmware/cmdline.txt"
SETTINGS, ENVIRONMENT = "/boot/firmware/slapjack.toml", "/etc/default/slapjack"
UNITS = "/etc/systemd/system"
UNIT = f"{UNITS}/slapjack.service"
FILES = {
    UNIT: 0o644,
    "/etc/udev/rules.d/90-slapjack.rules": 0o644,
    "/usr/local/bin/slapjack": 0o755,
}


def install(system: System, amplifier: bool) -> str:
    model = _model(system)
    _refuse_a_desktop(system)
    old_lines = [] if amplifier else system.read(ENVIRONMENT).splitlines()
    amplifier = amplifier or boot.AMPLIFIER in system.read(CONFIG).split()
    system.run("apt-get", "update")
    system.run("apt-get", "install", "-y", "--no-install-recommends", *PACKAGES)
    _install_package(system)
    _add_user(system, model)
    _set_boot_options(system, model, amplifier)
    card = "ALSA_CARD=MAX98357A\n" if amplifier else ""  # Or sound follows the screen's socket.
    card = "".join(f"{line}\n" for line in old_lines if line.startswith("ALSA_CARD=")) or card
    system.write(ENVIRONMENT, f"SLAPJACK_HOME={HOME}\nSDL_AUDIODRIVER=alsa\n{card}", 0o644)
    for path, mode in FILES.items():
        system.write(path, (HERE / "files" / Path(path).name).read_text(), mode)
    if not system.has(SETTINGS):
        system.run(f"{VENV}/bin/slapjack", "config", "init", SETTINGS)
    system.run("systemctl", "enable", "slapjack.service")
    return "Installed. Restart with 'sudo reboot', and the game will start by itself."


def uninstall(system: System) -> str:
    if system.has(UNIT):
        now = ["--now"] if system.is_live else []
        system.run("systemctl", "disable", *now, "slapjack.service")
    for path in (*FILES, ENVIRONMENT, str(Path(VENV).parent)):
        system.remove(path)
    system.write(CONFIG, boot.with_options(system.read(CONFIG), []))
    if system.has(CMDLINE + BACKUP):
        before = boot.buffer_word(system.read(CMDLINE + BACKUP))
        system.write(CMDLINE, boot.with_buffer(system.read(CMDLINE), before))
    if _has_user(system):
        system.run("userdel", USER)
    return f"Uninstalled. {HOME} and {SETTINGS} are kept. Restart to free the pins."


def _model(system: System) -> boot.Model:
    name = system.read("/proc/device-tree/model").strip("\0\n")
    model = next((model for start, model in boot.MODELS.items() if name.startswith(start)), None)
    if not model:
        raise Refusal(f"This is {name or 'no Raspberry Pi'}. The box needs a Pi 5, 4 or Zero 2 W.")
    if not all(map(system.has, (CONFIG, CMDLINE, "/usr/lib/aarch64-linux-gnu"))):
        raise Refusal("The box needs the 64-bit Raspberry Pi OS, Bookworm or later.")
    return model


def _refuse_a_desktop(system: System) -> None:
    """Only one program at a time can have the screen, and a desktop would take it first."""
    starts = system.link(f"{UNITS}/default.target") or "graphical.target"
    if system.link(f"{UNITS}/display-manager.service") and starts == "graphical.target":
        raise Refusal(
            "This Pi starts a desktop, which would keep the screen from the game. Use Raspberry "
            "Pi OS Lite, or turn the desktop off with 'sudo systemctl set-default "
            "multi-user.target' and install again. Setting graphical.target brings it back."
        )


def _install_package(system: System) -> None:
    system.copy_in([HERE.parent / name for name in PROJECT], SOURCE)
    system.run("/usr/bin/python3", "-m", "venv", VENV)
    pip = (f"{VENV}/bin/pip", "install", "--no-cache-dir", "--prefer-binary")
    system.run(*pip, "-c", f"{SOURCE}/constraints.txt", f"{SOURCE}[pi]")


def _has_user(system: System) -> bool:
    return any(line.startswith(f"{USER}:") for line in system.read("/etc/passwd").splitlines())


def _add_user(system: System, model: boot.Model) -> None:
    if not _has_user(system):
        shell = ("--shell", "/usr/sbin/nologin")
        system.run("useradd", "--system", "--user-group", "--home-dir", HOME, *shell, USER)
    groups = [*GROUPS, "spi"] if model.core_mhz else GROUPS
    system.run("usermod", "--groups", ",".join(groups), USER)
    system.run("mkdir", "-p", HOME)
    system.run("chown", "-R", f"{USER}:", HOME)  # An earlier install's user had another number.


def _set_boot_options(system: System, model: boot.Model, amplifier: bool) -> None:
    options = [*model.options, boot.AMPLIFIER] if amplifier else model.options
    system.edit(CONFIG, boot.with_options(system.read(CONFIG), options))
    if model.core_mhz:
        system.edit(CMDLINE, boot.with_buffer(system.read(CMDLINE), f"{boot.BUFFER}32768"))
