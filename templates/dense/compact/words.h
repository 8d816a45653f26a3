#if VEC_WORDS > 1
#if !defined(__GNUC__) && !defined(__clang__)
#error "Compact code for vectors needs GCC or Clang. Generate it without --compact, or with --isa portable."
#endif
/* C's operators work on each word of a vector. AT is the vector at any address that is a multiple of 4. */
typedef uint64_t __attribute__((vector_size(8 * VEC_WORDS))) vec;
typedef uint64_t __attribute__((vector_size(8 * VEC_WORDS), aligned(4), may_alias)) loose;
#define AT(address) (*(loose *)(void *)(address))
#define READ(address) (*(const loose *)(const void *)(address))
#endif
