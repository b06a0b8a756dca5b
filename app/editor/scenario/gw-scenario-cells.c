/* The pieces that the rows of the scenario page are made of. */

#include "editor/scenario/gw-scenario-sections.h"

#define TYPING_KEY "gw-typing"
#define CHOICE_WIDTH 136

typedef struct
{
  GwSettingsCell plain; /* as the section gave it */
  char *typed;
} Typing;

static Typing *
get_typing (const GwSettingsCell *cell)
{
  return g_object_get_data (G_OBJECT (cell->field), TYPING_KEY);
}

static void
typing_free (gpointer typing)
{
  g_free (((Typing *) typing)->typed);
  g_free (typing);
}

/* A scenario is read without the spaces round its texts, but the designer may be about to go on. */
static char *
load_typed (GwSettingsCell *cell)
{
  const Typing *typing = get_typing (cell);
  g_autofree char *value = typing->plain.load (cell);
  g_autofree char *bare = typing->typed != NULL ? g_strstrip (g_strdup (typing->typed)) : NULL;

  return g_strdup (g_strcmp0 (bare, value) == 0 ? typing->typed : value);
}

static gboolean
store_typed (GwSettingsCell *cell, const char *text, GError **error)
{
  GwHistory *history = gw_workspace_get_history (cell->row->workspace);
  Typing *typing = get_typing (cell);
  gboolean is_stored;

  g_free (typing->typed);
  typing->typed = g_strdup (text);
  gw_history_begin (history, gw_settings_list_get_step (cell->row->list));
  is_stored = typing->plain.store (cell, text, error);
  gw_history_commit_merging (history, typing);
  return is_stored;
}

GwField *
gw_scenario_row_add_text (GwSettingsRow *row,
                          GtkBox *line,
                          const GwAttributeSpec *spec,
                          GwSettingsCell cell)
{
  GwField *field =
      gw_settings_row_add_cell (row, line, spec, 0,
                                (GwSettingsCell){ cell.node, .load = load_typed,
                                                  .store = store_typed, .has_own_step = TRUE });

  g_object_set_data_full (G_OBJECT (field), TYPING_KEY,
                          g_memdup2 (&(Typing){ cell }, sizeof (Typing)), typing_free);
  g_signal_connect_swapped (field, "finished", G_CALLBACK (gw_history_seal),
                            gw_workspace_get_history (row->workspace));
  return field;
}

void
gw_scenario_row_add_choice (GwSettingsRow *row,
                            GtkBox *line,
                            const GwAttributeSpec *spec,
                            GwSettingsCell cell)
{
  gw_settings_row_add_cell (row, line, spec, CHOICE_WIDTH, cell);
}

void
gw_scenario_line_add_word (GtkBox *line, const char *word)
{
  gtk_box_append (line, gtk_label_new (word));
}
