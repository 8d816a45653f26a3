/* The method `masks`. A line is a row, and a factor is one bit of the square as a mask. */
#define to_lines(words, count) ((void)0)
#define to_rows(words, count) ((void)0)
#define to_factors(of) ((void)0)
#define factor(table, line, term) mask_of((table)[line] >> (term))
#define times(f, x) ((f) & (x))
