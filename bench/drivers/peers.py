"""The default kernels against every peer, with their sizes, their other entry points and cold caches."""

from __future__ import annotations

import itertools
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from common import (
    BIKE,
    HQC,
    Compiled,
    Job,
    by_key,
    compile_jobs,
    conditions,
    isas,
    languages,
    section,
    timed,
    unit,
)
from results import Run

from gf2forge.base.table import ABSENT, Table
from gf2forge.core.workload import Case, Workload
from gf2forge.kinds.dense.kind import Dense
from gf2forge.machines import ISAS
from gf2forge.measure.peers import build_library
from gf2forge.measure.profile import code_bytes
from gf2forge.measure.race import Contestant
from gf2forge.measure.stats import calm, ratio, typical
from gf2forge.report import plots as drawn


class Peer(NamedTuple):
    name: str
    isa: str  # ours for the CPUs that run it
    constant_time: bool = True


class Field(NamedTuple):
    """The contestants for one target."""

    ours: dict[Job, Compiled]
    peers: dict[str, Contestant]  # by their keys in PEERS


# By the stem of its file, <stem>-<n>.so. docs/performance.md says what each is.
PEERS = {
    "rv": Peer("Robert and Véron", "avx512"),
    "bikeavx512": Peer("bike-kem, AVX-512", "avx512"),
    "addfftgfni": Peer("Additive FFT, GFNI", "avx2-gfni"),
    "jang": Peer("Jang et al., VPCLMULQDQ", "avx2-vpclmul"),
    "jangbike": Peer("Jang et al., VPCLMULQDQ", "avx2-vpclmul"),
    "official": Peer("Official HQC", "avx2"),
    "jangpclmul": Peer("Jang et al., PCLMULQDQ", "avx2"),
    "jangbikepclmul": Peer("Jang et al., PCLMULQDQ", "avx2"),
    "addfft": Peer("Additive FFT, AVX2", "avx2"),
    "bikepclmul": Peer("bike-kem, PCLMULQDQ", "avx2"),
    "liboqs": Peer("liboqs", "portable"),
    "libgf2x": Peer("libgf2x", "portable", constant_time=False),
    "NTL": Peer("NTL", "portable", constant_time=False),
}
_ORDER = ("neon-sha3", "neon", "rv64-zbc", "avx512", "avx2-gfni", "avx2-vpclmul", "avx2", "portable")
_SCHEMES = {"HQC": HQC, "BIKE": BIKE}
_SECONDS, _SHORT_SECONDS = 2.5, 0.8


def _peers(target: Dense, folder: Path | None, work: Path) -> list[Contestant]:
    """Those that are there, and that this CPU runs."""
    found = []
    if folder:
        stems = [stem for stem, peer in PEERS.items() if peer.isa in isas()]
        found += [Contestant(stem, folder / f"{stem}-{target.bits}.so") for stem in stems]
    found += [build_library(library, work) for library in target.libraries()]
    return [who for who in found if who and who.library.exists()]


def build(work: Path, peers: Path | None) -> dict[str, Field]:
    jobs = [Job(target, isa, lang) for target in HQC + BIKE for isa in isas() for lang in languages(isa)]
    kernels, fields = compile_jobs(jobs, work), {}
    for target in HQC + BIKE:
        ours = {job: kernel for job, kernel in kernels.items() if job.target == target}
        workload = next(iter(ours.values())).contestant.workload
        others = _peers(Dense.parse(target), peers, work)
        fields[target] = Field(ours, {who.label: replace(who, workload=workload) for who in others})
    return fields


def _entry_points(kernels: dict[str, Contestant]) -> dict[str, dict[str, float]]:
    """For each ISA, its functions' times over k_mul_scratch's."""
    field = {}
    for isa, who in kernels.items():
        # k_prepare takes b alone. Its output is opaque, and is checked through k_mul_prepared.
        only_b = Workload(tuple(Case(case.inputs[1:], b"") for case in who.workload.timed))
        field[isa, "k_mul_scratch"] = who
        field[isa, "k_mul"] = replace(who, symbol="k_mul")
        field[isa, "k_prepare"] = replace(who, symbol="k_prepare", workload=only_b)
        field[isa, "k_mul_prepared"] = replace(who, symbol="k_mul_prepared", prepare="k_prepare")
    samples = by_key(field, timed(field.values(), _SHORT_SECONDS).samples)
    shares: dict[str, dict[str, float]] = {isa: {} for isa in kernels}
    for (isa, function), own in samples.items():
        shares[isa][function] = round(ratio(own, samples[isa, "k_mul_scratch"]).value, 3)
    return shares


def _measure_field(ours: dict[Job, Compiled], peers: dict[str, Contestant]) -> dict[str, dict[str, Any]]:
    """An entry for each ISA and for each peer."""
    field = {job: kernel.contestant for job, kernel in ours.items()} | peers
    race = timed(field.values(), _SECONDS, settle=True)
    samples, times = by_key(field, race.samples), by_key(field, typical(race.samples))
    jobs = {isa: [job for job in ours if job.isa == isa] for isa in isas()}
    best = {isa: min(jobs[isa], key=times.get) for isa in isas()}
    fastest = {isa: field[job] for isa, job in best.items()}
    entry_points = _entry_points(fastest)
    cold_field = fastest | {stem: who for stem, who in peers.items() if PEERS[stem].isa != "portable"}
    cold_race = timed(cold_field.values(), _SHORT_SECONDS, cold=True)
    cold = by_key(cold_field, cold_race.samples)

    entries = {}
    for isa, job in best.items():
        entries[isa] = {
            **conditions(race, cold_race),
            "lang": job.lang,
            "plan": ours[job].summary.plan,
            "scratch_bytes": ours[job].summary.scratch_bytes,
            "code_bytes": {each.lang: code_bytes(field[each].library) for each in jobs[isa]},
            "time": {each.lang: round(times[each]) for each in jobs[isa]},
            "cold": round(calm(cold[isa])),
            **entry_points[isa],
        }
    for stem in peers:
        entry = entries[stem] = {**conditions(race), "time": round(times[stem]), "lead": {}, "cold_lead": {}}
        for isa, job in best.items():
            lead = ratio(samples[stem], samples[job])
            entry["lead"][isa] = [round(value, 3) for value in (lead.value, lead.low, lead.high)]
            if stem in cold:
                entry["cold_lead"][isa] = round(ratio(cold[stem], cold[isa]).value, 3)
    return entries


def measure(fields: dict[str, Field]) -> dict[str, Any]:
    return {
        f"{target} {name}": entry
        for target, field in fields.items()
        for name, entry in _measure_field(field.ours, field.peers).items()
    }


def _measured_isas(run: Run) -> list[str]:
    return [isa for isa in _ORDER if f"{HQC[0]} {isa}" in run.entries]


def _best_time(run: Run, target: str, isa: str) -> int:
    return min(run.entries[f"{target} {isa}"]["time"].values())


def _rivals(run: Run, target: str, isa: str) -> list[str]:
    """The measured constant-time peers that a CPU with only `isa` could run."""
    features = set(ISAS[isa].features)
    return [
        stem
        for stem, peer in PEERS.items()
        if peer.constant_time
        and set(ISAS[peer.isa].features) <= features
        and f"{target} {stem}" in run.entries
    ]


def _strongest(run: Run, target: str, isa: str) -> str | None:
    leads = {stem: run.entries[f"{target} {stem}"]["lead"][isa] for stem in _rivals(run, target, isa)}
    return min(leads, key=leads.get, default=None)


def _lead(run: Run, target: str, stem: str, isa: str) -> str:
    value, _, _ = run.entries[f"{target} {stem}"]["lead"][isa]
    text = f"{value:.2f}×" if value < 10 else f"{value:.1f}×"
    return f"{text}†" if f"{target} {stem}" in run.kept else text


def _kept_note(run: Run) -> list[str]:
    return ["† From an earlier run: the peer was absent from the last one."] if run.kept else []


def _headline(run: Run) -> Table:
    def cell(target: str, isa: str) -> str:
        stem = _strongest(run, target, isa)
        return _lead(run, target, stem, isa) if stem else "no peer"

    rows = [[f"`{isa}`", *(cell(target, isa) for target in HQC + BIKE)] for isa in _measured_isas(run)]
    return Table(["ISA", *HQC, *BIKE], rows, _kept_note(run))


def _levels(values: list[int | None], unit_size: int, digits: int = 1) -> str:
    """One cell for a scheme's three sets."""
    return " / ".join(f"{value / unit_size:,.{digits}f}" for value in values) if all(values) else ABSENT


def _leads(run: Run) -> Table:
    """Each peer against our kernel for its own CPUs, and for any others on which it is the strongest."""
    rows, widest = [], 0.0
    for (scheme, targets), isa in itertools.product(_SCHEMES.items(), _measured_isas(run)):
        strongest = [_strongest(run, target, isa) for target in targets]
        for stem, peer in PEERS.items():
            entries = [run.entries.get(f"{target} {stem}") for target in targets]
            if not all(entries) or (peer.isa != isa and stem not in strongest):
                continue
            times = _levels([entry["time"] for entry in entries], 1000)
            warm = " / ".join(_lead(run, target, stem, isa) for target in targets)
            cold = " / ".join(f"{entry['cold_lead'][isa]:.2f}×" for entry in entries if entry["cold_lead"])
            rows.append([scheme, f"`{isa}`", peer.name, times, warm, cold or ABSENT])
            for value, low, high in (entry["lead"][isa] for entry in entries):
                widest = max(widest, high / value - 1, 1 - low / value)
    headers = ["Scheme", "Our ISA", "Peer", f"Its thousand {unit(run)}", "Lead", "Lead, cold caches"]
    note = f"Figures are for levels 1 / 3 / 5. Every warm lead's 95% interval lies within {widest:.1%} of it."
    return Table(headers, rows, [note, *_kept_note(run)])


def _kernels(run: Run) -> Table:
    rows = []
    for (scheme, targets), isa in itertools.product(_SCHEMES.items(), _measured_isas(run)):
        entries = [run.entries[f"{target} {isa}"] for target in targets]
        times = [[entry["time"].get(lang) for entry in entries] for lang in ("c", "asm")]
        times.append([entry["cold"] for entry in entries])
        sizes = [[entry["code_bytes"].get(lang) for entry in entries] for lang in ("c", "asm")]
        sizes.append([entry["scratch_bytes"] for entry in entries])
        cells = [_levels(each, 1000) for each in times] + [_levels(each, 1024, digits=0) for each in sizes]
        rows.append([scheme, f"`{isa}`", *cells])
    times = [f"C, thousand {unit(run)}", "Assembly", "Cold"]
    return Table(["Scheme", "ISA", *times, "C code, KiB", "Assembly code", "Scratch"], rows)


def _prepared(run: Run) -> Table:
    functions, rows = ("k_mul", "k_prepare", "k_mul_prepared"), []
    for isa in _measured_isas(run):
        entries = [run.entries[f"{target} {isa}"] for target in HQC]
        cells = [" / ".join(f"{entry[function]:.2f}" for entry in entries) for function in functions]
        rows.append([f"`{isa}`", *cells])
    return Table(["ISA", *(f"`{function}`" for function in functions)], rows)


def figures(runs: list[Run]) -> dict[str, str]:
    current = [run for run in runs if run.generator == runs[0].generator]
    return {
        "headline": section(runs[:1], "peers", _headline),
        "peers": section(runs, "peers", _leads),
        "kernels": section(current, "peers", _kernels),
        "prepared": section(current, "peers", _prepared),
    }


def plots(runs: list[Run]) -> dict[str, bytes]:
    run, panels = runs[0], []
    shown = [isa for isa in _measured_isas(run) if isa != "portable"] or ["portable"]
    for target in HQC:
        bars = []
        for isa in shown:
            bars.append((f"gf2forge {isa}", _best_time(run, target, isa), drawn.COLOURS[0]))
            stems = [stem for stem in _rivals(run, target, isa) if PEERS[stem].isa == isa]
            bars += [(PEERS[s].name, run.entries[f"{target} {s}"]["time"], drawn.PEER_COLOUR) for s in stems]
        panels.append(bars)
    with drawn.drawing(9.5, 1.2 + 0.27 * max(map(len, panels))) as figure:
        for target, bars, axes in zip(HQC, panels, figure.subplots(1, len(HQC)), strict=True):
            drawn.draw_bars(axes, bars, unit(run), longest=20)
            axes.set_title(f"{target}, n = {Dense.parse(target).bits}")
            labels, first_labels = ([label for label, _, _ in panel] for panel in (bars, panels[0]))
            if target != HQC[0] and labels == first_labels:
                axes.tick_params(labelleft=False)
        figure.suptitle(f"One product in GF(2)[x]/(xⁿ − 1) on {run.cpu}")
        return {"peers.svg": drawn.encode(figure, "svg")}
