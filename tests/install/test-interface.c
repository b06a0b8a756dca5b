/* What is installed can never be taken back. */

#include "gw-test-install.h"

#define FUNCTIONS "grep -oP '^[^:#]*\\b\\Kgw_\\w+(?= \\()'"
#define DECLARED "grep -v ^static-plugins.h \"$1\" | " FUNCTIONS " | sort"
#define EXPORTED "nm -D --defined-only \"$2\" | awk '$2 != \"A\" { print $3 }'"

static const char *
pinned (void)
{
  return gw_test_source ("tests/install/interface.txt");
}

static void
assert_silent (GwTestRun run)
{
  g_assert_cmpstr (run.out, ==, "");
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
}

static void
test_pinned (void)
{
  GwTestRun run;

  if (sizeof (gpointer) != 8)
    {
      g_test_skip ("The pinned layouts are those of 64-bit machines");
      return;
    }
  run = gw_test_shell ("\"$1\" \"$2\" >now; diff \"$3\" now",
                       gw_test_source ("build-aux/list-interface"), gw_test_installed ("include"),
                       pinned (), NULL);
  if (run.status != 0)
    g_error ("The headers no longer promise the lines with <, and `./dev pin` adds those with >:\n"
             "%s%s",
             run.out, run.err);
}

static void
test_symbols (void)
{
  const char *library = gw_test_installed_library ("libgridwit.so");

  assert_silent (gw_test_shell (DECLARED
                                " >declared; test -s declared;" EXPORTED " >exported;"
                                "sed -n 's/@@gw_[0-9.]*$//p' exported | sort | diff declared -;"
                                "! grep -vE '^gw_\\w+@@gw_(private_)?[0-9.]+$' exported",
                                pinned (), library, NULL));
}

static void
test_modules (void)
{
  assert_silent (gw_test_shell (
      "cd \"$1\"; for module in *.so; do"
      "  test \"$(nm -D --defined-only -j $module)\" = gw_plugin_$(echo ${module%.so} | tr - _);"
      "  if nm -D -u $module | grep gw_private; then exit 1; fi;"
      "  grep -q \"gw_plugin_$(echo ${module%.so} | tr - _) \" \"$2\";"
      "done",
      gw_test_installed_library ("gridwit/plugins"),
      gw_test_installed ("include/gridwit/static-plugins.h"), NULL));
}

/* A game's own names are safe from the archive's, whichever parts of it are linked. */
static void
test_archive (void)
{
  assert_silent (gw_test_shell ("nm -g --defined-only -j \"$1\" | grep -v '^$\\|:$' | sort >names;"
                                "grep -q gw_plugin_ names; uniq -d names;"
                                "! grep -vE '^(__odr_asan\\.)?gw_' names",
                                gw_test_installed_library ("libgridwit.a"), NULL));
}

/* Those for games get no flags for GLib. */
static void
test_headers_alone (gconstpointer compiler)
{
  assert_silent (gw_test_shell (
      "mkdir gridwit gridwit-plugin;"
      "for name in $(ls \"$2\"); do"
      "  grep -q '\\bG_BEGIN_DECLS' \"$2/$name\" && package=gridwit-plugin || package=gridwit;"
      "  echo \"#include <gridwit/$name>\" >$package/$name.in;"
      "done;"
      "for package in gridwit gridwit-plugin; do"
      "  $1 -Wall -Wextra -Wundef -pedantic-errors -fsyntax-only $package/*.in"
      "    $(pkg-config --cflags $package);"
      "done",
      compiler, gw_test_installed ("include/gridwit"), NULL));
}

/* This links only if each has C linkage, and is defined. */
static void
test_every_function_from_cpp (void)
{
  assert_silent (
      gw_test_shell ("{ cut -d' ' -f1 \"$1\" | uniq | sed 's|.*|#include <gridwit/&>|';"
                     "  echo 'typedef void (*Function) (); Function all[] = {';" FUNCTIONS
                     " \"$1\" | sed 's/.*/(Function) &,/';"
                     "  echo '}; int main () {}'; } >all.cpp;"
                     "c++ all.cpp $(pkg-config --cflags --libs gridwit-static); ./a.out",
                     pinned (), NULL));
}

/* So that any language's foreign function interface can call all that a game does. */
static void
test_plain_calls (void)
{
  assert_silent (gw_test_shell (
      "echo '#include <gridwit/gridwit.h>' | cc -M $(pkg-config --cflags gridwit) -xc - |"
      "  grep -oP 'gridwit/\\K[a-z-]+\\.h' | sed 's/.*/^& /' >headers;"
      "grep -f headers \"$1\" | grep -v '#define' | grep -F '(' >calls; grep -q gw_world_tick "
      "calls;"
      "structs=$(sed -n 's/.* \\(Gw\\w*\\): size .*/\\1/p' \"$1\" | paste -sd'|');"
      "! grep -E \"\\.\\.\\.|\\b($structs) [^*]\" calls",
      pinned (), NULL));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/interface/pinned", test_pinned);
  g_test_add_func ("/interface/symbols", test_symbols);
  g_test_add_func ("/interface/modules", test_modules);
  g_test_add_func ("/interface/archive", test_archive);
  g_test_add_data_func ("/interface/alone/c", "cc -xc -std=c11", test_headers_alone);
  g_test_add_data_func ("/interface/alone/c++", "c++ -xc++ -std=c++11", test_headers_alone);
  g_test_add_func ("/interface/every-function-from-c++", test_every_function_from_cpp);
  g_test_add_func ("/interface/plain-calls", test_plain_calls);
  return g_test_run ();
}
