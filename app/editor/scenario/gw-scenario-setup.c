/* The rows that say how a scenario starts: its level, length, seeds and starting values. */

#include <glib/gi18n-lib.h>

#include "editor/scenario/gw-scenario-sections.h"
#include "scenario/gw-scenario-objects.h"

#define NUMBER_WIDTH 96
#define LEVEL_WIDTH 200
#define SHARED "shared"

static const GwScenario *
get_scenario (const GwSettingsCell *cell)
{
  return gw_settings_row_get_scenario (cell->row);
}

static GwDocument *
get_document (const GwSettingsCell *cell)
{
  return gw_node_get_document (cell->node);
}

static char *
load_about (GwSettingsCell *cell)
{
  return g_strdup (get_scenario (cell)->about);
}

static gboolean
store_about (GwSettingsCell *cell, const char *text, GError **error)
{
  gw_scenario_set_about (get_document (cell), *text != '\0' ? text : NULL);
  return TRUE;
}

static char *
load_level (GwSettingsCell *cell)
{
  const char *path = get_scenario (cell)->level_path;

  return path != NULL ? gw_document_refer_to (get_document (cell), path) : NULL;
}

static gboolean
store_level (GwSettingsCell *cell, const char *text, GError **error)
{
  g_autofree char *path = gw_document_resolve (get_document (cell), text);

  if (*text != '\0')
    gw_scenario_set_level (get_document (cell), path);
  return TRUE;
}

static gboolean
refuse (GError **error, const char *cause)
{
  g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, cause);
  return FALSE;
}

static gboolean
store_seconds (GwSettingsCell *cell, const char *text, GError **error)
{
  double seconds;

  if (!gw_parse_number (text, &seconds))
    return refuse (error, _ ("Type how many seconds to play, such as 10"));
  gw_scenario_set_seconds (get_document (cell), seconds);
  return TRUE;
}

static char *
load_seed (GwSettingsCell *cell)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, get_scenario (cell)->seed);
}

static char *
load_n_seeds (GwSettingsCell *cell)
{
  return g_strdup_printf ("%u", get_scenario (cell)->n_seeds);
}

static gboolean
store_seed (GwSettingsCell *cell, const char *text, GError **error)
{
  g_autofree char *word = g_strstrip (g_strdup (text));
  guint64 seed = 0;

  if (*word != '\0' && !g_ascii_string_to_unsigned (word, 10, 0, G_MAXUINT64, &seed, NULL))
    return refuse (error, _ ("Type a whole number, from 0"));
  gw_scenario_set_seeds (get_document (cell), seed, get_scenario (cell)->n_seeds);
  return TRUE;
}

static gboolean
store_n_seeds (GwSettingsCell *cell, const char *text, GError **error)
{
  double count = 1;

  if (gw_parse_number (text, &count) && count != (guint) count)
    return refuse (error, _ ("Type a whole number, from 1"));
  gw_scenario_set_seeds (get_document (cell), get_scenario (cell)->seed, (guint) count);
  return TRUE;
}

static char *
load_place (GwSettingsCell *cell)
{
  GwValue place = gw_value_point (get_scenario (cell)->place);

  return get_scenario (cell)->has_place ? gw_scenario_write_value (NULL, &place) : NULL;
}

static gboolean
store_place (GwSettingsCell *cell, const char *text, GError **error)
{
  gboolean is_blank = text[strspn (text, " ")] == '\0';
  GwValue place;

  if (!is_blank && !gw_value_parse (gw_document_get_context (get_document (cell)), GW_TYPE_POINT,
                                    text, &place, NULL))
    return refuse (error, _ ("Type a place in cells, such as 3.5, 4.5"));
  gw_scenario_set_place (get_document (cell), is_blank ? NULL : &place.as.point);
  return TRUE;
}

static void
add_level_row (GwSettingsRow *row, GwDocument *document, GStrv levels)
{
  g_autoptr (GPtrArray) references = g_ptr_array_new_with_free_func (g_free);
  g_autofree GwChoice *choices = g_new0 (GwChoice, g_strv_length (levels) + 1);
  GwAttributeSpec spec = { N_ ("Level"), NULL,    GW_ATTRIBUTE_CHOICE,
                           TRUE,         "level", .choices = choices };

  for (guint i = 0; levels[i] != NULL; i++)
    {
      g_ptr_array_add (references, gw_document_refer_to (document, levels[i]));
      choices[i].value = references->pdata[i];
    }
  gw_settings_row_make_plain (row);
  gw_settings_row_add_cell (row, gw_settings_row_add_title (row, _ ("Level"), NULL), &spec,
                            LEVEL_WIDTH,
                            (GwSettingsCell){ gw_document_get_root (document), .load = load_level,
                                              .store = store_level });
}

void
gw_list_scenario_setup (GwSettingsList *list, const GwScenario *scenario, GStrv levels)
{
  static const struct
  {
    GwAttributeSpec spec;
    const char *subtitle;
    GwSettingsCell cell;
  } settings[] = {
    { { N_ ("Duration"), NULL, GW_ATTRIBUTE_NUMBER, TRUE, "seconds",
        .maximum = GW_SCENARIO_MAX_SECONDS },
      N_ ("In seconds"),
      { .store = store_seconds } },
    { { N_ ("Seeds"), NULL, GW_ATTRIBUTE_NUMBER, FALSE, "seeds", .minimum = 1,
        .maximum = GW_SCENARIO_MAX_SEEDS },
      N_ ("How many times it is played, each with other luck"),
      { .load = load_n_seeds, .store = store_n_seeds } },
    { { N_ ("First Seed"), NULL, GW_ATTRIBUTE_ID, FALSE, "seed" },
      NULL,
      { .load = load_seed, .store = store_seed } },
    { { N_ ("Player’s Place"), NULL, GW_ATTRIBUTE_ID, FALSE, "player" },
      N_ ("In cells, as with Play From Here. Empty leaves it to the level"),
      { .load = load_place, .store = store_place } },
  };
  static const GwAttributeSpec about = { N_ ("About"), N_ ("What this scenario shows"),
                                         GW_ATTRIBUTE_TEXT, FALSE, "about" };
  GwNode *root = gw_document_get_root (scenario->document);
  g_autofree char *level_list = g_strjoinv ("\n", levels);
  GwSettingsRow *row = gw_settings_list_want (list, "About", NULL, NULL);

  if (row != NULL)
    {
      gw_settings_row_make_plain (row);
      gw_scenario_row_add_text (row, gw_settings_row_add_line (row), &about,
                                (GwSettingsCell){ root, .load = load_about, .store = store_about });
    }
  row = gw_settings_list_want (list, "Level", NULL, level_list);
  if (row != NULL)
    add_level_row (row, scenario->document, levels);

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      const char *subtitle = settings[i].subtitle != NULL ? _ (settings[i].subtitle) : NULL;
      GwSettingsCell cell = settings[i].cell;

      row = gw_settings_list_want (list, settings[i].spec.label, NULL, NULL);
      if (row == NULL)
        continue;
      cell.node = root;
      gw_settings_row_make_plain (row);
      gw_settings_row_add_cell (
          row, gw_settings_row_add_title (row, _ (settings[i].spec.label), subtitle),
          &settings[i].spec, NUMBER_WIDTH, cell);
    }
}

/* The attribute of a starting value that says whose it is. */
static const char *
get_owner (const GwNode *node)
{
  return gw_node_get (node, "every") != NULL    ? "every"
         : gw_node_get (node, "object") != NULL ? "object"
                                                : SHARED;
}

static GwNameSource
get_value_source (gpointer data)
{
  GwSettingsRow *row = data;
  GwNameSource source = gw_settings_row_get_name_source (row);

  source.subject = gw_node_get (row->node, get_owner (row->node));
  return source;
}

static char *
load_owner (GwSettingsCell *cell)
{
  return g_strdup (get_owner (cell->node));
}

static gboolean
store_owner (GwSettingsCell *cell, const char *text, GError **error)
{
  const char *name = gw_node_get (cell->node, get_owner (cell->node));

  gw_node_set (cell->node, get_owner (cell->node), NULL);
  if (!g_str_equal (text, SHARED))
    gw_node_set (cell->node, text, name != NULL ? name : "");
  return TRUE;
}

static char *
load_attribute (GwSettingsCell *cell)
{
  return g_strdup (gw_node_get (cell->node, cell->attribute));
}

static gboolean
store_attribute (GwSettingsCell *cell, const char *text, GError **error)
{
  gw_node_set (cell->node, cell->attribute, text);
  return TRUE;
}

static void
build_value (GwSettingsRow *row)
{
  static const GwChoice owners[] = { { "object", N_ ("the object") },
                                     { "every", N_ ("every") },
                                     { SHARED, N_ ("the level") },
                                     { NULL } };
  static const GwAttributeSpec owner = { N_ ("Who"), NULL,  GW_ATTRIBUTE_CHOICE,
                                         TRUE,       "who", .choices = owners };
  static const GwAttributeSpec variable = { N_ ("Variable"), N_ ("variable"), GW_ATTRIBUTE_VARIABLE,
                                            TRUE, "variable" };
  static const GwAttributeSpec value = { N_ ("Value"), N_ ("value"), GW_ATTRIBUTE_VARIABLE, TRUE,
                                         "value" };
  gboolean is_every = g_str_equal (get_owner (row->node), "every");
  GwAttributeSpec subject = { N_ ("Subject"), is_every ? N_ ("name or class") : N_ ("name"),
                              GW_ATTRIBUTE_VARIABLE, TRUE, get_owner (row->node) };
  GwSettingsCell cell = { row->node, .load = load_attribute, .store = store_attribute };
  GtkBox *line;

  gw_settings_row_make_plain (row);
  line = gw_settings_row_add_line (row);
  gw_scenario_row_add_choice (
      row, line, &owner, (GwSettingsCell){ row->node, .load = load_owner, .store = store_owner });
  if (!g_str_equal (subject.name, SHARED))
    gw_field_offer_level_names (gw_scenario_row_add_text (row, line, &subject, cell),
                                row->workspace, is_every ? GW_OFFER_GROUPS : GW_OFFER_OBJECTS,
                                get_value_source, row);

  line = gw_settings_row_add_line (row);
  gw_field_offer_level_names (gw_scenario_row_add_text (row, line, &variable, cell), row->workspace,
                              GW_OFFER_VARIABLES, get_value_source, row);
  gw_scenario_line_add_word (line, "=");
  gw_scenario_row_add_text (row, line, &value, cell);
  gtk_box_append (line, gw_settings_row_make_button (row, "remove", "user-trash-symbolic",
                                                     _ ("Remove Starting Value"),
                                                     gw_settings_remove_entry, row->node));
}

void
gw_list_starting_values (GwSettingsList *list, const GwScenario *scenario)
{
  for (guint i = 0; i < scenario->values->len; i++)
    {
      GwNode *node = g_array_index (scenario->values, GwCue, i).node;
      GwSettingsRow *row = gw_settings_list_want (list, NULL, node, get_owner (node));

      if (row != NULL)
        build_value (row);
    }
}
