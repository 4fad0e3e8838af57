// Loads a shared library as an engine does, and looks for a function in it.
//
//     load LIBRARY FUNCTION

#include <stdio.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

int main(int count, char **arguments) {
    if (count != 3) return fputs("usage: load LIBRARY FUNCTION\n", stderr), 1;
#ifdef _WIN32
    HMODULE library = LoadLibraryA(arguments[1]);
    if (library && GetProcAddress(library, arguments[2])) return 0;
    fprintf(stderr, "%s of %s: Windows error %lu\n", arguments[2], arguments[1], GetLastError());
#else
    void *library = dlopen(arguments[1], RTLD_NOW);
    if (library && dlsym(library, arguments[2])) return 0;
    fprintf(stderr, "%s\n", dlerror());
#endif
    return 2; // Wine keeps 1 for its own failures.
}
