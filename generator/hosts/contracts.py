"""Each host's multiplier file: where it lives, which sets it serves and how it is called."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ..base.errors import InputError, shown, unknown
from ..base.spelling import folded, squeezed
from ..core.isa_lists import parse_isas
from ..ir.isa import Isa
from ..kinds.dense.kind import Dense
from ..kinds.dense.targets import NAMED_BITS
from ..schemes.hqc import SETS

# By level, what the official portable multiplier takes. Programs have sized their threads for that.
_USUAL_STACK_BYTES = {1: 40 << 10, 3: 80 << 10, 5: 128 << 10}


_COMPACT_ISAS = "avx512,avx2-vpclmul,avx2,neon"  # a CPU with one of the other vector ISAs runs one of these


def level_of(set_name: str) -> int:
    return int(set_name.rpartition("-")[2])


def security_bits(set_name: str) -> int:
    return next(each.security_bits for each in SETS.values() if each.level == level_of(set_name))


def usual_stack_bytes(set_name: str) -> int:
    return _USUAL_STACK_BYTES[level_of(set_name)]


@dataclass(frozen=True)
class Contract:
    """How one host multiplies for one scheme."""

    host: str
    scheme: str  # "hqc" or "bike"
    path: str  # from the root of the host's tree; {level} is 1, 3 or 5 and {security} is its 128, 192 or 256
    adapter: str  # templates/hosts/<adapter>.c.j2
    one_file_for_all_sets: bool
    usual_isas: str = "all"
    plain_c: bool = False  # no #if and no extension, so `portable` alone
    licence: str = ""  # where the host demands one of the two that we offer
    patched_upstream_path: str = ""  # where the host imports the file from, and keeps changes as patches

    @property
    def file_name(self) -> str:
        return PurePosixPath(self.path).name

    def served(self, target: Dense) -> list[Dense]:
        """The sets that the file for `target` must multiply for."""
        names = [name for name in NAMED_BITS if name.startswith(self.scheme)]
        return [Dense.parse(name) for name in names] if self.one_file_for_all_sets else [target]

    def paths(self, target: Dense) -> list[str]:
        """Every place in the host's tree where that file belongs."""
        names = [served.name for served in self.served(target)]
        return sorted(
            {self.path.format(level=level_of(name), security=security_bits(name)) for name in names}
        )


# liboqs has three copies of the HQC file, but imports them all from one unless a patch says otherwise.
CONTRACTS = (
    Contract(
        "liboqs",
        "hqc",
        "src/kem/hqc/pqc-hqc_hqc-{level}_ref/gf2x.c",
        "hqc",
        one_file_for_all_sets=True,
        patched_upstream_path="src/ref/gf2x.c",
    ),
    Contract(
        "liboqs",
        "bike",
        "src/kem/bike/additional_r4/gf2x_mul.c",
        "bike",
        one_file_for_all_sets=True,
        licence="Apache-2.0",
    ),
    Contract("hqc-ref", "hqc", "src/ref/gf2x.c", "hqc", one_file_for_all_sets=True),
    Contract(
        "hqc-avx2",
        "hqc",
        "src/x86_64/common/hqc-{level}/gf2x.c",
        "hqc_avx2",
        one_file_for_all_sets=False,
        usual_isas="avx512,avx2-gfni,avx2-vpclmul,avx2",
    ),
    Contract(
        "pqclean",
        "hqc",
        "crypto_kem/hqc-{security}/clean/gf2x.c",
        "pqclean",
        one_file_for_all_sets=False,
        usual_isas="portable",
        plain_c=True,
    ),
    Contract(
        "bike-kem", "bike", "src/gf2x/gf2x_mul.c", "bike", one_file_for_all_sets=True, licence="Apache-2.0"
    ),
)
HOSTS = tuple(dict.fromkeys(contract.host for contract in CONTRACTS))

PATCH_NAME = "pqchqc-gf2forge.patch"
PATCH_FOLDER = "scripts/copy_from_upstream/patches"
INTEGRATION_PATCH = "pqchqc-liboqs-integration.patch"  # liboqs's own


def find_contract(host: str, target_text: str) -> tuple[Contract, Dense]:
    """The host's contract for a target. `hqc` or `bike` will do where one file serves all the sets."""
    name = squeezed(host)
    offered = [contract for contract in CONTRACTS if contract.host.replace("-", "") == name]
    if not offered:
        raise unknown("host", host, HOSTS)
    sets = [name for contract in offered for name in NAMED_BITS if name.startswith(contract.scheme)]
    hint = f"choose from {', '.join(sets)}"
    whole_scheme = folded(target_text) in ("hqc", "bike")
    refusal = InputError(f"{offered[0].host} has no multiplier for {shown(target_text)}", hint)
    if not Dense.recognises(target_text):
        raise refusal
    target = Dense.parse(f"{folded(target_text)}-1" if whole_scheme else target_text)
    for contract in offered:
        if target.name.startswith(contract.scheme):
            if whole_scheme and not contract.one_file_for_all_sets:
                raise InputError(f"{contract.host} has a file for each set", hint)
            return contract, target
    raise refusal


def host_isas(contract: Contract, text: str | None, is_compact: bool = False) -> list[Isa]:
    """The paths of a host's file. The last is always `portable`: the host may be built for any CPU."""
    usual = _COMPACT_ISAS if is_compact and contract.usual_isas == "all" else contract.usual_isas
    isas = parse_isas(f"{usual if text is None else text},")
    if contract.plain_c and len(isas) > 1:
        raise InputError(f"{contract.host} bans #if, so it takes only `portable`", "leave --isa out")
    return isas


def places(contract: Contract, target: Dense, folder: Path) -> list[Path]:
    """Where the file belongs, by rising level, if `folder` is the root of the host's tree; else nothing."""
    inside = [folder / path for path in contract.paths(target)]
    return inside if all(path.is_file() for path in inside) else []
