export default {
  'an include is looked for beside its file, then by the nearest match, and never by a system name': `
    //- fan/table.h
    //- motor/table.h
    //- include/plant/ids.h
    //- vendor/old/include/plant/ids.h
    //- compat/stdio.h
    //- fan/fan.c
    #include /*from fan/table.h*/"table.h"
    #include /*from include/plant/ids.h*/<plant/ids.h>
    #include /*from motor/table.h*/"../motor/table.h"
    #include /*from external*/<stdio.h>
    #include /*from external*//*fine*/"config.h"
    //- other.c
    /*apart fan/table.h*/int other;`,

  'compile_commands.json says which of two headers is meant': `
    //- build/compile_commands.json
    [{ "directory": "/srv/plant/build", "file": "../src/a.c", "command": "cc -I../boards/new -c ../src/a.c" },
     { "directory": "C:\\\\plant", "file": "src\\\\b.c", "arguments": ["cl", "/I", "boards\\\\old"] }]
    //- boards/new/pins.h
    //- boards/old/pins.h
    //- src/a.c
    #include /*from boards/new/pins.h*/<pins.h>
    //- src/b.c
    #include /*from boards/old/pins.h*/"pins.h"`,

  'a name is seen through the includes of includes, and not elsewhere': `
    //- a/util.h
    static inline int /*def a*/clamp(int x) { return x; }
    //- b/util.h
    static inline int /*def b*/clamp(int x) { return x; }
    //- all.h
    #include "a/util.h"
    //- main.c
    #include "all.h"
    int main(void) { return /*call a*/clamp(1); }`,

  'a header relies on what the files that include it declare': `
    //- steps.h
    #define STEP() /*call*/advance(1)
    //- walk.c
    #include "steps.h"
    static void /*def*/advance(int by) {}
    //- run.c
    static void /*def other*/advance(int by) {}`,

  'a source file that is included shares its static functions': `
    //- parse.c
    static int /*def*/digit(char c) { return c; }
    //- parse_test.c
    #include "parse.c"
    int main(void) { return /*call*/digit('1'); }
    //- print.c
    int print(void) { return digit('2'); }`,
};
