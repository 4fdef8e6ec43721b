"""The one gate that all text passes on its way into a store."""

from collections.abc import Iterable, Mapping

from minna.errors import InputError
from minna.settings import Settings
from minna.text.inputs import MAX_NAME, MAX_TEXT, as_text, listed
from minna.text.safety.screening import mask_personal_data, personal_data, reads_as_instruction
from minna.text.safety.secrets import is_secret_name, redact, redact_value

MAX_TAGS = 100
MAX_METADATA_DEPTH = 16
MAX_METADATA_VALUES = 10_000


class Guard:
    """Cleans the fields of one write, and gathers what the writer should be told."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._warnings: dict[str, None] = {}
        self._values = 0

    @property
    def warnings(self) -> list[str]:
        return list(self._warnings)

    def text(self, value: object, field: str, limit: int = MAX_TEXT, *, under: str = "") -> str:
        """Text that is safe to keep. `under` is the name that it is the value of, if any."""
        text = self._secrets(as_text(value, field, limit), field, under)
        text = self._personal_data(text, field)
        if self._settings.instructions != "allow" and reads_as_instruction(text):
            self._found("instructions", f"The {field} reads like an instruction to a model")
        return text

    def required(self, value: object, field: str, limit: int = MAX_NAME, under: str = "") -> str:
        if text := self.text("" if value is None else value, field, limit, under=under):
            return text
        raise InputError(f"The {field} is empty. Give some text for it.")

    def optional(self, value: object, field: str, limit: int = MAX_NAME) -> str | None:
        return None if value is None else self.text(value, field, limit) or None

    def names(self, values: Iterable[str] | str | None, field: str) -> list[str]:
        """Distinct short texts, from a list or a comma-separated string."""
        names = listed(values, field)
        if len(names) > MAX_TAGS:
            raise InputError(
                f"{len(names)} values for {field} are too many. Give {MAX_TAGS} at most."
            )
        return list(dict.fromkeys(self.required(name, field) for name in names))

    def data(
        self, value: object, under: str = "", depth: int = 0, field: str = "metadata"
    ) -> object:
        """JSON-like metadata, with every text in it cleaned."""
        self._values += 1
        if depth > MAX_METADATA_DEPTH or self._values > MAX_METADATA_VALUES:
            raise InputError(
                f"The {field} is too large. Keep it to {MAX_METADATA_VALUES:,} values, nested "
                f"at most {MAX_METADATA_DEPTH} deep."
            )
        if isinstance(value, Mapping):
            return {
                self.text(key, field, MAX_NAME): self.data(item, str(key), depth + 1, field)
                for key, item in value.items()
            }
        if isinstance(value, list | tuple):
            return [self.data(item, under, depth + 1, field) for item in value]
        if value is None or (isinstance(value, int | float) and not is_secret_name(under)):
            return value
        return self.text(value, field, under=under)

    def _secrets(self, text: str, field: str, under: str) -> str:
        if self._settings.secrets == "allow":
            return text
        redacted, kinds = redact_value(under, text) if under else redact(text)
        if kinds:
            self._found("secrets", f"The {field} holds a secret ({', '.join(kinds)})")
        return redacted if self._settings.secrets == "redact" else text

    def _personal_data(self, text: str, field: str) -> str:
        policy = self._settings.personal_data
        if policy != "allow" and (kinds := personal_data(text)):
            self._found("personal_data", f"The {field} holds personal data ({', '.join(kinds)})")
            if policy == "redact":
                return mask_personal_data(text)[0]
        return text

    def _found(self, setting: str, finding: str) -> None:
        policy = getattr(self._settings, setting)
        if policy == "refuse":
            raise InputError(
                f"{finding}, so nothing was stored. Leave that out, or change the "
                f"{setting} setting."
            )
        outcome = "it was redacted" if policy == "redact" else "it was stored as given"
        self._warnings[f"{finding}; {outcome}."] = None


def screen(settings: Settings, fields: Mapping[str, str]) -> list[str]:
    guard = Guard(settings)
    for field, text in fields.items():
        guard.text(text, field)
    return guard.warnings
