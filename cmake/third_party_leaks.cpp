// Linked into sanitizer builds only, so that LeakSanitizer reports our leaks and nobody else's.

/// Graphics drivers keep memory in their globals. Unloading one would make all of that look lost,
/// and leave no name to tell it by.
extern "C" int dlclose(void* /*library*/) { return 0; }

extern "C" const char* __lsan_default_suppressions() {
    return "leak:libbulletml.so\n" // It never frees a <repeat> that is cut short.
           "leak:libdbus-1.so\n"
           "leak:libLLVM\n"
           "leak:_dri.so\n"
           "leak:libgallium\n";
}

extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
