"""A source takes its own header and no other, and the header lets a compiler check its callers."""

import itertools
import re

import pytest

from support.programs import need_x86, write_kernel
from support.tools import STRICT, need, run

KERNELS = [
    ("ring:300", "avx2", {}),
    ("ring:301", "avx2", {}),
    ("ring:300", "avx2", {"plan": "S"}),
    ("ring:300", "avx512", {"lang": "asm"}),
    ("ring:300", "portable", {}),
    ("sparse:300,3", "portable", {}),
    ("bch:300,3", "portable", {}),
]


def test_a_source_refuses_every_other_header(tmp_path):
    need_x86()
    sources = [
        write_kernel(tmp_path / str(number), target, isa, **options)
        for number, (target, isa, options) in enumerate(KERNELS)
    ]
    headers = [source.with_suffix(".h").read_text() for source in sources]
    for (own, source), (other, header) in itertools.product(enumerate(sources), enumerate(headers)):
        source.with_suffix(".h").write_text(header)
        # Without the system's headers, which take most of the time.
        done = run("cc", "-E", "-D_IMMINTRIN_H_INCLUDED", source, status=int(own != other))
        assert ("is not the header that was generated with this file" in done.stderr) == (own != other)


@pytest.mark.parametrize("macro", ["BITS", "WORDS", "OUT_WORDS", "SCRATCH_BYTES", "PREPARED_BYTES"])
def test_and_its_own_with_a_size_edited(tmp_path, macro):
    source = write_kernel(tmp_path, "ring:300", "portable")
    header = source.with_suffix(".h")
    header.write_text(re.sub(rf"(#define K_{macro}) \d+", r"\1 1", header.read_text()))
    assert "is not the header" in run("cc", "-E", source, status=1).stderr


@pytest.mark.parametrize(
    ("target", "caller"),
    [
        ("plain:300", "uint64_t out[K_WORDS], a[K_WORDS] = {0}; k_mul(out, a, a);"),
        ("sparse:300,3", "uint64_t a[K_WORDS] = {0}; uint32_t p[2] = {0}; k_mul_sparse(a, p, a);"),
        ("bch:300,3", "uint64_t a[K_WORDS] = {0}; uint16_t s[3]; k_syndromes(s, a);"),
    ],
)
def test_a_short_buffer_gets_a_warning(tmp_path, target, caller):
    write_kernel(tmp_path, target, "portable")
    (tmp_path / "main.c").write_text(f'#include "k.h"\nint main(void) {{ {caller} return 0; }}\n')
    said = run(need("gcc", "gcc"), *STRICT, "-O2", "-c", "main.c", cwd=tmp_path, status=1).stderr
    assert "Werror=stringop-over" in said
