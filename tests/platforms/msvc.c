// Calls the DLL from code that is compiled for Microsoft's ABI, and ends with the status 90.
// Microsoft's C library is not to be had on Linux, so this does without it, and without conatus.h.

typedef struct Text {
    const char *data;
    unsigned long long length;
} Text;

unsigned conatus_parse_duration(Text text, double *seconds);

// Microsoft's C library has this, and the compiler refers to it wherever floats are used.
int _fltused;

int start(void) {
    double seconds = 0;
    return conatus_parse_duration((Text){"1h 30m", 6}, &seconds) == 0 ? (int)(seconds / 60) : 2;
}
