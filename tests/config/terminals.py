"""A machine whose lasting commands run in a real terminal, as if a person had typed them."""

import os
import re
import subprocess
import termios
from contextlib import suppress
from threading import Thread

from config.folders import write_privately
from tests.config.machines import Machine

_CURSOR_FORWARD = re.compile(r"\x1b\[(\d*)C")
_OTHER_CODES = re.compile(r"\x1b\[[\d;?]*[A-Za-z]|\x1b\].*?\x07")


class Terminal(Machine):
    """`shown` is all that the latest command has written, carriage returns included."""

    shown = ""

    def spawn(self, *command, **environment):
        self._keyboard, line = os.openpty()
        termios.tcsetwinsize(line, (100, 250))
        process = subprocess.Popen(
            list(map(str, command)),
            env=self.environment | environment,
            preexec_fn=lambda: os.login_tty(line),
            **self.options,
        )
        os.close(line)
        self._processes.append(process)
        log = self.folder / f"{process.pid}.log"
        log.touch()
        Thread(target=self._record, args=(self._keyboard, log), daemon=True).start()
        return process, log

    def press_ctrl_c(self):
        os.write(self._keyboard, b"\x03")

    def lines_left(self):
        """The lines as they stand on the screen, where a carriage return writes over its line."""
        lines = []
        for written in self.shown.split("\n"):
            line = ""
            for part in written.split("\r"):
                line = part + line[len(part) :]
            lines.append(line.rstrip())
        return lines

    def _record(self, screen, log):
        written = b""
        with suppress(OSError), os.fdopen(screen, "rb", 0) as stream:  # until it hangs up
            while chunk := stream.read(65536):
                written += chunk
                text = written.decode(errors="ignore")
                text = _CURSOR_FORWARD.sub(lambda code: " " * int(code[1] or 1), text)
                self.shown = _OTHER_CODES.sub("", text)
                write_privately(log, self.shown)
