"""How C spells each operation on x86-64."""

from __future__ import annotations

from ...ir.vector import Code

# {p} is the intrinsics' prefix and {n} the width in bits.
SPELLINGS = {
    (Code.ZERO, 0): "{p}_setzero_si{n}()",
    (Code.LOAD_MASKED, 2): "_mm_loadl_epi64((const __m128i *)(const void *)(at))",
    (Code.LOAD, 0): "{p}_loadu_si{n}((const __m{n}i *)(const void *)(at))",
    (Code.STORE_MASKED, 2): "_mm_storel_epi64((__m128i *)(void *)(at), x)",
    (Code.STORE, 0): "{p}_storeu_si{n}((__m{n}i *)(void *)(at), x)",
    (Code.LOAD_MASKED, 0): "{p}_maskz_loadu_epi32((1u << (i)) - 1, at)",
    (Code.STORE_MASKED, 0): "{p}_mask_storeu_epi32(at, (1u << (i)) - 1, x)",
    (Code.BROADCAST, 4): "_mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)(const void *)(at)))",
    (Code.BROADCAST, 8): "_mm512_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)(const void *)(at)))",
    (Code.XOR, 0): "{p}_xor_si{n}(x, y)",
    (Code.XOR3, 0): "{p}_ternarylogic_epi64(x, y, z, 0x96)",
    (Code.AND, 0): "{p}_and_si{n}(x, y)",
    (Code.SHIFT_LEFT, 0): "{p}_slli_epi64(x, i)",
    (Code.SHIFT_RIGHT, 0): "{p}_srli_epi64(x, i)",
    (Code.CLMUL, 2): "_mm_clmulepi64_si128(x, y, i)",
    (Code.CLMUL, 0): "{p}_clmulepi64_epi128(x, y, i)",
    (Code.UNPACK_LOW, 0): "{p}_unpacklo_epi64(x, y)",
    (Code.UNPACK_HIGH, 0): "{p}_unpackhi_epi64(x, y)",
    (Code.INTERLEAVE_LOW, 0): "{p}_unpacklo_epi##i(x, y)",
    (Code.INTERLEAVE_HIGH, 0): "{p}_unpackhi_epi##i(x, y)",
    (Code.STRADDLE, 0): "{p}_alignr_epi8(y, x, 8)",
    (Code.PICK_PAIRS, 4): "_mm256_permute2x128_si256(x, y, ((i) & 1) | (2 + ((i) >> 1)) << 4)",
    (Code.PICK_PAIRS, 8): "_mm512_shuffle_i64x2(x, y, i)",
    (Code.ALIGN, 0): "{p}_alignr_epi32(y, x, i)",
    (Code.LOW_HALF, 2): "_mm256_castsi256_si128(x)",
    (Code.LOW_HALF, 4): "_mm512_castsi512_si256(x)",
    (Code.HIGH_HALF, 2): "_mm256_extracti128_si256(x, 1)",
    (Code.HIGH_HALF, 4): "_mm512_extracti64x4_epi64(x, 1)",
    (Code.JOIN, 4): "_mm256_inserti128_si256(_mm256_castsi128_si256(x), y, 1)",
    (Code.JOIN, 8): "_mm512_inserti64x4(_mm512_castsi256_si512(x), y, 1)",
    (Code.WIDEN, 4): "_mm256_inserti128_si256(_mm256_setzero_si256(), x, 0)",
    (Code.WIDEN, 8): "_mm512_inserti64x4(_mm512_setzero_si512(), x, 0)",
    (Code.PERMUTE_BYTES, 8): "_mm512_permutexvar_epi8(y, x)",
    (Code.SHUFFLE_BYTES, 0): "{p}_shuffle_epi8(x, y)",
    (Code.GF_MUL, 0): "{p}_gf2p8mul_epi8(x, y)",
    (Code.GF_AFFINE, 0): "{p}_gf2p8affine_epi64_epi8(x, y, 0)",
}
