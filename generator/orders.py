"""From a user's words to requests, and on to a kernel's files. Every command and function comes this way."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from .base.errors import InputError
from .base.spelling import listed
from .core.artifact import kernel_of
from .core.choose import chosen, chosen_for_all, is_for
from .core.isa_lists import names_several, parse_isas
from .core.kind import COMPACT, Candidate, Kind, Request
from .core.plan_file import PlanText
from .hosts.contracts import find_contract, host_isas, usual_stack_bytes
from .hosts.files import host_kernel
from .ir.isa import Isa
from .kinds import find_target, kinds_with, options_by_name, spellings
from .languages import LANGUAGES, named_language
from .languages.c.names import check_prefix
from .languages.language import Kernel, Language
from .machines import ISAS, PORTABLE
from .machines.costs import Cpu, default_cpu, named_cpu, native_cpu
from .machines.detect import is_native, resolve_isa


@dataclass(frozen=True)
class Order:
    """The arguments of a command, as the user spelled them, with the plans already read."""

    target: str
    isa: str | None = None  # None is `native`, or for a host every path that it takes
    cpu: str | Path | None = None
    lang: str = "c"
    plans: Sequence[PlanText] = ()
    prefix: str = "k"
    max_stack: int | None = None
    host: str | None = None
    one_set: bool = False  # in a host's file that usually serves all
    self_test: bool = False
    options: Mapping[str, str] = field(default_factory=dict)  # the flags that only some kinds take, by name

    @property
    def dispatches(self) -> bool:
        return self.isa is not None and names_several(self.isa)


def _options(order: Order, target: Kind[Any], language: Language) -> dict[str, str]:
    """Those that change something. One that belongs to another kind is refused."""
    known = options_by_name()
    options = {name: value for name, value in order.options.items() if value != known[name].default}
    foreign = [known[name] for name in options if known[name] not in target.options]
    if foreign:
        owners = kinds_with(foreign[0])
        languages = [each.name for each in LANGUAGES if owners[0].form in each.forms]
        raise InputError(
            f"{foreign[0].flag} does not apply to {target.name} in {language.name}",
            f"it applies only to {listed(spellings(owners))}, with --lang {listed(languages, 'or')}",
        )
    return options


def _check_language(order: Order, language: Language, isa: Isa) -> None:
    if not language.serves(isa):
        served = [name for name, each in ISAS.items() if language.serves(each)]
        raise InputError(f"--lang {language.name} is for {listed(served)}, not {isa.name}", "use --lang c")
    named_isa = None if is_native(order.isa or "native") else order.isa
    for flag, value in (("--isa", named_isa), ("--cpu", order.cpu), ("--max-stack", order.max_stack)):
        if value is not None and not language.on_cpu:
            raise InputError(f"{flag} does not apply to --lang {language.name}")


def _request(order: Order, target: Kind[Any], isa: Isa, cpu: Cpu) -> Request:
    language = named_language(order.lang)
    _check_language(order, language, isa)
    cpu.costs(isa)  # refuses a CPU that does not run it
    options = _options(order, target, language)
    return Request(
        target=target, isa=isa, cpu=cpu, language=language, options=options, max_stack=order.max_stack
    )


def request_of(order: Order) -> Request:
    """For one path. A plan that names its ISA takes the place of `native`."""
    language = named_language(order.lang)
    target = find_target(order.target, language)
    if len(order.plans) > 1:
        raise InputError(f"{len(order.plans)} plans are given for one path", "give one, or use --isa all")
    given = order.plans[0] if order.plans else None
    if not language.on_cpu:
        isa, cpu = PORTABLE, default_cpu(PORTABLE)  # neither means anything to it
    elif order.isa is not None and not is_native(order.isa):
        isa = resolve_isa(order.isa)
        cpu = default_cpu(isa)
    elif given and given.isa:
        isa, cpu = given.isa, default_cpu(given.isa)
    else:
        isa = resolve_isa("native")
        cpu = native_cpu(isa)
    return replace(
        _request(order, target, isa, cpu if order.cpu is None else named_cpu(order.cpu)), given=given
    )


def _path_requests(
    order: Order, named: Kind[Any], targets: Sequence[Kind[Any]], isas: Sequence[Isa]
) -> list[list[Request]]:
    """For each target, a request for each ISA. --cpu applies to the ISAs that it runs.

    A plan that names no target is for `named`, and one that names no ISA is for the only fast path.
    """
    cpu = None if order.cpu is None else named_cpu(order.cpu)
    cpus = [cpu if cpu and isa.name in cpu.tables else default_cpu(isa) for isa in isas]
    rows = [[_request(order, target, *each) for each in zip(isas, cpus, strict=True)] for target in targets]
    for text in order.plans:
        if text.isa is None and len(isas) > 2:
            raise InputError(
                "the file has several paths, and a plan does not say which it is for",
                f"write it like --plan '{isas[0].name}=PLAN', or give a plan file",
            )
        name, isa = text.value("target"), text.isa or isas[0]
        matching = [row for row in rows if (is_for(text, row[0].target) if name else row[0].target == named)]
        if not matching or isa not in isas:
            raise InputError(
                f"a plan is for {name or named.name} on {isa.name}, but the file has no such path"
            )
        row, place = matching[0], isas.index(isa)
        if row[place].given:
            raise InputError(f"two plans are for {row[place].target.name} on {isa.name}")
        row[place] = replace(row[place], given=text)
    return rows


def _need_dispatch(order: Order, what: str) -> None:
    if not named_language(order.lang).dispatches:
        raise InputError(f"{what} comes only as C", "leave --lang out")


def candidates_of(order: Order) -> list[Candidate]:
    """The plan of each path of the file that the order asks for. It has no host."""
    check_prefix(order.prefix)
    if order.isa is None or not order.dispatches:
        return [chosen(request_of(order))]
    _need_dispatch(order, "a file with several paths")
    target = find_target(order.target, named_language(order.lang))
    return chosen_for_all(_path_requests(order, target, [target], parse_isas(order.isa)))[0]


def host_candidates(order: Order, host: str) -> list[list[Candidate]]:
    """For each set that the host's file serves, the plan of each path."""
    check_prefix(order.prefix)
    contract, target = find_contract(host, order.target)
    if order.self_test:
        raise InputError("a host's file comes without a self-test", "run the host's own tests")
    _need_dispatch(order, "a host's file")

    def bounded(request: Request) -> Request:
        if request.max_stack is not None or request.given:
            return request
        return replace(request, max_stack=usual_stack_bytes(request.target.name))

    isas = host_isas(contract, order.isa, is_compact=COMPACT.name in order.options)
    rows = _path_requests(order, target, [target] if order.one_set else contract.served(target), isas)
    return chosen_for_all([list(map(bounded, row)) for row in rows])


def fulfil(order: Order) -> Kernel:
    if order.host is not None:
        contract, _ = find_contract(order.host, order.target)
        return host_kernel(contract, host_candidates(order, order.host), order.prefix)
    return kernel_of(candidates_of(order), order.prefix, order.dispatches, order.self_test)
