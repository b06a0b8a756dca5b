/* Reading a .tiled-project file, and listing and editing properties with its types. */

#include <string.h>

#include "gw-test.h"
#include "kit/properties/gw-property-list.h"

/* The tests' JSON and XML are written with ' for ". */
#define PROJECT                                                                                    \
  "{ 'folders': ['.'], 'propertyTypes': [\n"                                                       \
  " { 'name': 'Mood', 'type': 'enum', 'storageType': 'string', 'values': ['calm', 'angry'] },\n"   \
  " { 'name': 'Sides', 'type': 'enum', 'storageType': 'int', 'values': ['N', 'E'],\n"              \
  "   'valuesAsFlags': true },\n"                                                                  \
  " { 'name': 'Monster', 'type': 'class', 'useAs': ['object', 'tile'], 'members': [\n"             \
  "   { 'name': 'hp', 'type': 'int', 'value': 1000000 },\n"                                        \
  "   { 'name': 'cry', 'type': 'file', 'value': 'sounds/cry.ogg' },\n"                             \
  "   { 'name': 'loot', 'type': 'class', 'propertyType': 'Loot', 'value': { 'gold': 5 } } ] },\n"  \
  " { 'name': 'Loot', 'type': 'class', 'members': [\n"                                             \
  "   { 'name': 'gold', 'type': 'int', 'value': 1 },\n"                                            \
  "   { 'name': 'odds', 'type': 'float', 'value': 0.25 },\n"                                       \
  "   { 'name': 'rare', 'type': 'bool', 'value': false } ] },\n"                                   \
  " { 'name': 'Chain', 'type': 'class', 'members': [\n"                                            \
  "   { 'name': 'next', 'type': 'class', 'propertyType': 'Chain', 'value': {} } ] }\n"             \
  "] }\n"

typedef struct
{
  GwContext *context;
  GwPropertyTypes *types;
  GwDocument *map;
  GwLevel *level;
  GPtrArray *owners;
  GwPropertyScope scope;
  GPtrArray *entries;
} Scene;

static const char *
write_quoted (const char *name, const char *text)
{
  g_autofree char *quoted = g_strdelimit (g_strdup (text), "'", '"');

  return gw_test_write (name, quoted);
}

static GwPropertyTypes *
load (GwContext *context, const char *folder, GError **error)
{
  return gw_property_types_load (context, gw_test_path (folder), error);
}

static void
scene_free (Scene *scene)
{
  g_clear_pointer (&scene->entries, g_ptr_array_unref);
  g_ptr_array_unref (scene->owners);
  gw_level_unref (scene->level);
  gw_property_types_free (scene->types);
  gw_context_free (scene->context);
  g_free (scene);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scene, scene_free)

/* All the objects are the owners, and a transaction is open. */
static Scene *
scene_new (const char *objects)
{
  g_autofree char *map = g_strdup_printf (
      "<map width='1' height='1' tilewidth='8' tileheight='8'><objectgroup>%s</objectgroup></map>",
      objects);
  Scene *scene = g_new0 (Scene, 1);

  write_quoted ("game.tiled-project", PROJECT);
  scene->context = gw_test_context_new ();
  scene->map = gw_context_open (scene->context, write_quoted ("maps/map.tmx", map), NULL);
  scene->level = gw_level_load (scene->map, NULL, NULL);
  scene->types = load (scene->context, "maps", NULL);
  scene->owners = g_ptr_array_new ();
  for (guint i = 0; i < scene->level->objects->len; i++)
    g_ptr_array_add (scene->owners, ((GwObject *) scene->level->objects->pdata[i])->node);
  scene->scope = (GwPropertyScope){ scene->owners, scene->level, scene->types, scene->map };
  gw_history_begin (gw_context_get_history (scene->context), "Test");
  return scene;
}

static const GwPropertyEntry *
find (Scene *scene, const char *name)
{
  g_clear_pointer (&scene->entries, g_ptr_array_unref);
  scene->entries = gw_property_list_new (&scene->scope);
  for (guint i = 0; i < scene->entries->len; i++)
    if (g_str_equal (((GwPropertyEntry *) scene->entries->pdata[i])->name, name))
      return scene->entries->pdata[i];
  g_assert_not_reached ();
}

/* The map as saved, with ' for " and no space between elements. */
static const char *
get_text (Scene *scene)
{
  g_autoptr (GRegex) gaps = g_regex_new (">\\s+<", 0, 0, NULL);
  char *text = g_regex_replace_literal (gaps, gw_test_text (scene->map), -1, 0, "><", 0, NULL);

  g_test_queue_free (text);
  return g_strdelimit (text, "\"", '\'');
}

static void
test_types (void)
{
  g_autoptr (Scene) scene = scene_new ("");
  g_autoptr (GPtrArray) for_properties = gw_property_types_list (scene->types, "property");
  const GwPropertyType *mood = gw_property_types_find (scene->types, "Mood", "property");
  const GwPropertyType *sides = gw_property_types_find (scene->types, "Sides", "property");

  g_assert_cmpuint (for_properties->len, ==, 4);
  g_assert_cmpstrv (mood->values, ((const char *[]){ "calm", "angry", NULL }));
  g_assert_false (mood->as_number || mood->as_flags);
  g_assert_true (sides->as_number && sides->as_flags);
  g_assert_nonnull (gw_property_types_find (scene->types, "Monster", "tile"));
  g_assert_null (gw_property_types_find (scene->types, "Monster", "layer"));
}

static void
test_nearest (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();

  write_quoted ("game.tiled-project", PROJECT);
  gw_test_write ("mod/._Mod.tiled-project", "resource fork");
  write_quoted ("mod/Mod.TILED-PROJECT",
                "\xef\xbb\xbf{\r\n'propertyTypes': [{'name': '心情', 'values': []},\r\n"
                "{'name': 'Later', 'type': 'union'}]\r\n}\r\n");

  g_autoptr (GwPropertyTypes) types = load (context, "mod/maps/caves", NULL);
  g_autoptr (GPtrArray) list = gw_property_types_list (types, "property");
  g_assert_cmpuint (list->len, ==, 1);
  g_assert_nonnull (gw_property_types_find (types, "心情", "property"));
}

static void
assert_refused (const char *text, const char *message)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GError) error = NULL;

  write_quoted ("game.tiled-project", text);
  g_assert_null (load (context, "maps", &error));
  gw_assert_contains (error->message, message);
}

static void
test_damaged (void)
{
  g_autofree char *deep = g_strnfill (1000000, '[');
  g_autofree char *large = g_strnfill (GW_TILED_PROJECT_MAX_BYTES + 1, ' ');

  assert_refused ("", "game.tiled-project:1: this is not a Tiled project");
  assert_refused ("[]", "game.tiled-project:1: this is not a Tiled project");
  assert_refused ("{\n'a': 1,\n'b' 2\n}", "game.tiled-project:3: ");
  assert_refused ("{\n'a': '\xff'}", "game.tiled-project:2: the text is not UTF-8");
  assert_refused ("{\n/* ' */}", "game.tiled-project:2: JSON has no “/”");
  assert_refused ("{'propertyTypes': 3}", ":1: “propertyTypes” should be a list of objects");
  assert_refused ("{'propertyTypes': [\n\n{'id': 1}]}", ":3: “name” should be a text");
  assert_refused ("{'propertyTypes': [\n{'name': 'A', 'values': [null]}]}",
                  ":2: “values” should be a list of texts");
  assert_refused ("{\n'a': '\\ud800\\u0041'}", "game.tiled-project:2: ");
  assert_refused ("{'propertyTypes': [\n{'name': 'A', 'storageType': 'Int'}]}",
                  ":2: “storageType” should be “string” or “int”");
  assert_refused ("{'propertyTypes': [\n{'name': 'A', 'valuesAsFlags': 'true'}]}",
                  ":2: “valuesAsFlags” should be true or false");
  assert_refused (deep, ":1: brackets are nested more than 64 deep");
  assert_refused (large, "larger than 16 MiB");
}

static void
test_cut_short (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();

  for (gsize length = 0; length < strlen (PROJECT) - 1; length += 3)
    {
      g_autofree char *text = g_strndup (PROJECT, length);
      g_autoptr (GError) error = NULL;

      write_quoted ("game.tiled-project", text);
      g_assert_null (load (context, "maps", &error));
      g_assert_true (
          g_regex_match_simple ("game.tiled-project:[1-9][0-9]*: .", error->message, 0, 0));
    }
}

static void
test_class_defaults (void)
{
  g_autoptr (Scene) scene = scene_new ("<object id='1' type='Monster'/>");

  g_assert_cmpstr (find (scene, "hp")->value, ==, "1000000");
  g_assert_cmpint (find (scene, "hp")->source, ==, GW_SOURCE_CLASS);
  g_assert_cmpstr (find (scene, "cry")->value, ==, "../sounds/cry.ogg");
  g_assert_cmpstr (find (scene, "gold")->value, ==, "5");
  g_assert_cmpstr (find (scene, "gold")->type, ==, "int");
  g_assert_cmpstr (find (scene, "odds")->value, ==, "0.25");

  gw_property_list_set (&scene->scope, find (scene, "rare"), "true");
  gw_assert_contains (get_text (scene),
                      "<properties><property name='loot' type='class' propertytype='Loot'>"
                      "<properties><property name='rare' type='bool' value='true'/></properties>"
                      "</property></properties>");
  gw_property_list_remove (&scene->scope, find (scene, "rare"));
  g_assert_null (strstr (get_text (scene), "propert"));
}

static void
test_template (void)
{
  write_quoted ("types/chest.tx",
                "<template><object><properties>"
                "<property name='loot' type='class' propertytype='Loot'><properties>"
                "<property name='gold' type='int' value='9'/>"
                "<property name='map' type='file' value='cave.tmx'/>"
                "</properties></property></properties></object></template>");
  g_autoptr (Scene) scene = scene_new ("<object id='1' template='../types/chest.tx'/>");

  g_assert_cmpint (find (scene, "gold")->source, ==, GW_SOURCE_TEMPLATE);
  gw_property_list_set (&scene->scope, find (scene, "odds"), "1");
  gw_assert_contains (get_text (scene),
                      "<property name='gold' type='int' value='9'/>"
                      "<property name='map' type='file' value='../types/cave.tmx'/>"
                      "<property name='odds' type='float' value='1'/>");
}

static void
test_several_owners (void)
{
  g_autoptr (Scene) scene =
      scene_new ("<object id='1'><properties><property name='HP' value='a'/>"
                 "<property name='bag' type='list'><item type='int' value='1'/></property>"
                 "</properties></object><object id='2'/>");

  gw_property_list_add (&scene->scope, "hp", "int", NULL);
  g_assert_null (find (scene, "HP")->value);
  g_assert_cmpstr (find (scene, "hp")->value, ==, "0");

  gw_property_list_set (&scene->scope, find (scene, "HP"), "two\nlines");
  gw_property_list_rename (&scene->scope, "bag", "sack");
  gw_assert_contains (get_text (scene),
                      "<property name='HP'>two\nlines</property>"
                      "<property name='hp' type='int' value='0'/>"
                      "<property name='sack' type='list'><item type='int' value='1'/></property>");
  g_assert_cmpstr (find (scene, "HP")->value, ==, "two\nlines");
}

static void
test_recursive_class (void)
{
  g_autoptr (Scene) scene = scene_new ("<object id='1'/>");
  g_autoptr (GHashTable) toggled = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  scene->scope.toggled = toggled;
  gw_property_list_add (&scene->scope, "first", NULL,
                        gw_property_types_find (scene->types, "Chain", "property"));
  for (int i = 0; i < 2 * GW_PROPERTY_LIST_MAX_DEPTH; i++)
    {
      find (scene, "next");

      const GwPropertyEntry *last = scene->entries->pdata[scene->entries->len - 1];
      g_hash_table_add (toggled, g_strdup (last->key));
    }
  g_assert_cmpuint (scene->entries->len, ==, GW_PROPERTY_LIST_MAX_DEPTH + 1);
}

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>

/* Whole stacks, so that JSON-GLib's leak is known for its own. */
const char *
__asan_default_options (void)
{
  return "fast_unwind_on_malloc=0";
}
#endif

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/tiled-project/types", test_types);
  g_test_add_func ("/tiled-project/nearest", test_nearest);
  g_test_add_func ("/tiled-project/cut-short", test_cut_short);
  g_test_add_func ("/tiled-project/class-defaults", test_class_defaults);
  g_test_add_func ("/tiled-project/template", test_template);
  g_test_add_func ("/tiled-project/several-owners", test_several_owners);
  g_test_add_func ("/tiled-project/recursive-class", test_recursive_class);
  g_test_add_func ("/tiled-project/damaged", test_damaged);
  return g_test_run ();
}
