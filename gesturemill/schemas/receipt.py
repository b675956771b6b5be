"""A shard's receipt: what went into it and which files came out."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self


@dataclass(frozen=True, slots=True)
class Member:
    """One recording or script of a shard."""

    key: str  # the recording's name, or the script's number
    content: str  # a hash of the input
    stamp: str  # cheaper than `content` to compute again; while it is the same, so is the content
    clips: int
    frames: int  # of kept joints
    failed: bool = False  # by a fault that may pass, so the next build tries again


@dataclass(frozen=True)
class StoredFile:
    path: str  # from the corpus's folder
    rows: int
    bytes: int
    sha256: str


@dataclass(frozen=True)
class Receipt:
    name: str
    source: str
    settings_hash: str  # of the settings that decide the rows
    versions: dict[str, str]  # of the libraries, and as `code` a hash of gesturemill's own files
    members: tuple[Member, ...]
    tables: dict[str, StoredFile]
    scripts: StoredFile | None
    cpu_s: dict[str, float] = field(default_factory=dict)  # by stage
    tokens: int = 0  # bought from a language model since the source's shard before

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        nested: dict[str, Any] = {
            "members": tuple(Member(**member) for member in fields["members"]),
            "tables": {table: StoredFile(**file) for table, file in fields["tables"].items()},
            "scripts": fields["scripts"] and StoredFile(**fields["scripts"]),
        }
        return cls(**fields | nested)

    def index_entry(self) -> dict[str, Any]:
        """Its entry in `corpus.json`, which leaves out the members and what differs from run to run."""
        fields = asdict(replace(self, members=()))
        return {key: value for key, value in fields.items() if key not in ("members", "cpu_s", "tokens")}

    @property
    def frames(self) -> int:
        return sum(member.frames for member in self.members)

    @property
    def clips(self) -> int:
        return self.tables["clips"].rows
