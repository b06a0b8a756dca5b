/* Past each limit, a file is refused in words, within 2 GiB of address space. */

#include <gio/gio.h>

#include "gw-cli-test.h"

/* The sanitizers reserve terabytes. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define CAP "true"
#else
#define CAP "ulimit -v 2097152"
#endif

#define MAP_OF(side)                                                                               \
  "<map orientation='orthogonal' tilewidth='16' tileheight='16' width='" side "' height='" side "'>"
#define MAP MAP_OF ("4")

/* Writes `head`, then `count` times `part` with its number in the place of a #, then `tail`. */
static void
write_repeated (const char *name, const char *head, const char *part, guint count, const char *tail)
{
  g_autoptr (GString) text = g_string_new (head);
  g_auto (GStrv) pieces = g_strsplit (part, "#", 2);

  for (guint i = 1; i <= count; i++)
    {
      g_string_append (text, pieces[0]);
      if (pieces[1] != NULL)
        g_string_append_printf (text, "%u%s", i, pieces[1]);
    }
  gw_test_write (name, g_string_append (text, tail)->str);
}

static void
assert_refused (const char *arguments, const char *message)
{
  GwTestRun run = gw_shell (CAP " && gridwit %s 2>&1", arguments);

  gw_assert_contains (run.out, message);
  g_assert_true (run.status == 1 || run.status == 2);
}

static void
test_level (void)
{
  gw_test_write ("a.tmx", MAP_OF ("8193") "</map>");
  assert_refused ("run a.tmx --ticks 1", "a.tmx:1: a map of 8193×8193 is past the limit");

  /* The first layer's damage would be the error if any were decoded. */
  write_repeated ("a.tmx", MAP_OF ("4096"),
                  "\n<group><layer width='4096' height='4096'><data encoding='csv'>x</data></layer>"
                  "</group>",
                  17, "</map>");
  assert_refused ("check a.tmx", "a.tmx:18: the layers together have more than the limit");

  write_repeated ("a.tmx", MAP, "<objectgroup id='#'/>", 10000, "</map>");
  gw_shell_expect (0, CAP " && gridwit run a.tmx --ticks 1");
  write_repeated ("a.tmx", MAP, "<objectgroup id='#'/>", 10001, "</map>");
  assert_refused ("run a.tmx --ticks 1", "more than the limit of 10000 layers");

  write_repeated ("a.tmx", MAP "<objectgroup>", "<object/>", 200001, "</objectgroup></map>");
  assert_refused ("run a.tmx --ticks 1", "more than the limit of 200000 objects");

  write_repeated ("a.tmx", MAP,
                  "<tileset firstgid='#' tilewidth='1' tileheight='1' tilecount='1048576' "
                  "columns='1024'><image source='a.png' width='1024' height='1024'/></tileset>",
                  1000, "</map>");
  assert_refused ("run a.tmx --ticks 1", "more than the limit of 16777216 tiles");
}

static void
test_packed (void)
{
  gw_shell_expect (0,
                   "{ echo \"%s<layer width='4' height='4'><data encoding='base64' "
                   "compression='gzip'>\"; head -c 10000000 /dev/zero | gzip -1 | base64; "
                   "echo '</data></layer></map>'; } >a.tmx",
                   MAP);
  assert_refused ("check a.tmx", "more cells than the 16 that the layer’s size asks for");
}

static void
test_image (void)
{
  /* A PNG of 20,000 by 20,000 pixels, up to where they would begin. */
  static const char start[] =
      "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0N \0\0N \x08\x06\0\0\0\xe3\x70\x46\x39"
      "\0\0\x10\0IDAT";

  g_assert_true (g_file_set_contents (gw_test_path ("a.png"), start, sizeof start, NULL));
  gw_test_write ("a.tmx", MAP "<imagelayer><image source='a.png'/></imagelayer></map>");
  assert_refused ("check a.tmx", "past the limit of 32000 pixels a side");
}

static void
test_xml (void)
{
  write_repeated ("a.tmx", MAP, "<a>", 100000, "");
  assert_refused ("check a.tmx", "nested deeper than the limit of 1000");

  write_repeated ("a.tmx", MAP, "<a/>", 2000000, "</map>");
  assert_refused ("check a.tmx", "past the limit of 2000000 elements");

  write_repeated ("a.tmx", MAP "\n<a", " a#='>'", 1000, "/></map>");
  gw_shell_expect (0, "gridwit check a.tmx");
  write_repeated ("a.tmx", MAP "\n<a", " a#='>'", 1001, "/></map>");
  assert_refused ("check a.tmx", "a.tmx:2: a tag is past the limit of 1000 attributes");

  /* Quotes in text and in comments are no attributes. */
  write_repeated ("a.tmx", MAP "<a>", " 'text'", 2000, "</a></map>");
  gw_shell_expect (0, "gridwit check a.tmx");
  write_repeated ("a.tmx", MAP "<!--", " 'text'", 2000, "--></map>");
  gw_shell_expect (0, "gridwit check a.tmx");

  write_repeated ("a.tmx", "<!DOCTYPE map [<!ATTLIST a", " a# (x|y) 'x'", 101, ">]>" MAP "</map>");
  assert_refused ("check a.tmx", "defaults to more than the limit of 100 attributes");

  gw_shell_expect (0, "truncate -s 1025M a.tmx");
  assert_refused ("check a.tmx", "larger than the limit of 1024 MiB");
}

static void
test_expression (void)
{
  write_repeated ("a.tree.xml", "<decision-tree version='1'><test condition='", "(", 30000,
                  "'/></decision-tree>");
  assert_refused ("check a.tree.xml", "200");
}

static void
test_table (void)
{
  const char *message = "a.csv: a table may have at most 10000 columns, 5000000 rows";

  write_repeated ("a.csv", "a", ",", 200000, "b\n1\n");
  assert_refused ("learn a.csv --target a", message);
  gw_shell_expect (0, "yes a | head -n 5100000 >a.csv");
  assert_refused ("learn a.csv --target a", message);
}

/* Each file names this test's own listener, which must hear nothing. */
static void
test_entities (void)
{
  static const struct
  {
    const char *text;
    gboolean is_refused;
  } cases[] = {
    { "<!DOCTYPE map [<!ENTITY e SYSTEM 'URL'>]>" MAP "&e;</map>", TRUE },
    { "<!DOCTYPE map [<!ENTITY % e SYSTEM 'URL'>%e;]>" MAP "</map>", TRUE },
    { "<!DOCTYPE map [<!ENTITY e SYSTEM 'URL' NDATA n>]>" MAP "</map>", TRUE },
    { "<!DOCTYPE map SYSTEM 'URL'>" MAP "</map>", FALSE },
    { MAP "<include xmlns='http://www.w3.org/2001/XInclude' href='URL'/></map>", FALSE },
  };
  g_autoptr (GInetAddress) host = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  g_autoptr (GSocketAddress) any = g_inet_socket_address_new (host, 0);
  g_autoptr (GSocket) listener = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
  g_autoptr (GSocketAddress) address = NULL;
  g_autofree char *url = NULL;

  g_assert_true (g_socket_bind (listener, any, FALSE, NULL) && g_socket_listen (listener, NULL));
  address = g_socket_get_local_address (listener, NULL);
  url = g_strdup_printf ("http://127.0.0.1:%u/a",
                         g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address)));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (cases[i].text);

      g_string_replace (text, "URL", url, 1);
      gw_test_write ("a.tmx", text->str);
      if (cases[i].is_refused)
        assert_refused ("check .", "a.tmx:1: the file declares an XML entity");
      else
        gw_shell_expect (0, "gridwit check .");
      g_assert_cmpint (g_socket_condition_check (listener, G_IO_IN), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/sizes/level", test_level);
  g_test_add_func ("/sizes/packed", test_packed);
  g_test_add_func ("/sizes/xml", test_xml);
  g_test_add_func ("/sizes/expression", test_expression);
  g_test_add_func ("/sizes/table", test_table);
  g_test_add_func ("/sizes/entities", test_entities);
  g_test_add_func ("/sizes/image", test_image);
  return g_test_run ();
}
