/* Fills a variable that was declared without a value, as its own environment variable says.
 *
 * No header is included, since the program may have its own use for any name in one.
 */

#define LABS_QUOTED(prefix) #prefix
#define LABS_PREFIX(prefix) LABS_QUOTED(prefix)
char *labs_getenv(const char *) __asm__(LABS_PREFIX(__USER_LABEL_PREFIX__) "getenv");

/* An object with a constructor has been set by that. */
#ifdef __cplusplus
#define LABS_IS_PLAIN(variable) __is_pod(__typeof__(variable))
#else
#define LABS_IS_PLAIN(variable) 1
#endif

/* Either byte makes a huge number of any type, and a character that no program looks for. */
static int labs_byte(const char *setting) {
    const char *sign = labs_getenv(setting);
    if (sign && *sign == '+') return 0x7b;
    if (sign && *sign == '-') return 0xdb;
    return 0;
}

#define LABS_FILL(variable, setting) __extension__({ \
    static int labs_known = -1; \
    if (labs_known < 0) labs_known = labs_byte(setting); \
    if (LABS_IS_PLAIN(variable)) __builtin_memset((void *)&variable, labs_known, sizeof variable); \
})

#ifdef __cplusplus
/* Gives a member its first value. It is filled only if it has the pattern with which gcc or clang
 * marks a new local, since a global object rightly starts as zero. Each has its own `place`.
 */
template <int place, class Number> static Number labs_member(const Number &member, const char *setting) {
    static const int byte = labs_byte(setting);
    Number value;
    __builtin_memcpy(&value, &member, sizeof value);
    unsigned char first = *(const unsigned char *)&member;
    if (first == 0xfe || first == 0xaa || first == 0xff) __builtin_memset(&value, byte, sizeof value);
    return value;
}
#endif
