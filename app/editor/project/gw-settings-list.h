/* The rows of one section of a page of settings. At each refresh it asks for the rows that it
 * wants, in order, and builds those that are new; the others stay, and so keep the focus and any
 * click that is under way. */

#pragma once

#include "kit/forms/gw-field.h"
#include "kit/gw-workspace.h"

G_BEGIN_DECLS

typedef struct GwSettingsList GwSettingsList;
typedef struct GwSettingsRow GwSettingsRow;
typedef struct GwSettingsCell GwSettingsCell;

/* A field for one attribute. The list shows its value and its problems, and stores what is typed.
 */
struct GwSettingsCell
{
  GwNode *node; /* may be NULL if it has both functions */
  const char *attribute;
  /* Optional, in place of reading the attribute and of setting it. `store` runs in a transaction.
   */
  char *(*load) (GwSettingsCell *cell);
  gboolean (*store) (GwSettingsCell *cell, const char *text, GError **error);
  gboolean has_own_step; /* `store` makes the undo step itself */

  GwSettingsRow *row;
  GwField *field;
};

struct GwSettingsRow
{
  GwWorkspace *workspace;
  GwNode *node;     /* whose problems it shows, with those below it; or NULL */
  const char *name; /* interned; what it is about */
  GtkWidget *widget;
  GtkBox *body;
  GtkWidget *content;                   /* the section's own */
  void (*refresh) (GwSettingsRow *row); /* optional, for what is no cell */
  gboolean shows_own_problems;
  gboolean leaves_children; /* their problems have rows of their own */

  /* The list's own. */
  GwSettingsList *list;
  gconstpointer key;
  char *shape;
  GPtrArray *cells;
  GtkWidget *problem_label;
  void (*fill) (GwSettingsRow *row);
  gboolean was_expanded;
};

/* `step` names its edits in the history. Rows are named `prefix`, a colon and their own name. */
GwSettingsList *gw_settings_list_new (GwWorkspace *workspace,
                                      GtkListBox *box,
                                      const char *prefix,
                                      const char *step);
void gw_settings_list_free (GwSettingsList *list);
GwWorkspace *gw_settings_list_get_workspace (GwSettingsList *list);
const char *gw_settings_list_get_step (GwSettingsList *list);

void gw_settings_list_begin (GwSettingsList *list);
/* Asks for the next row, which is known by `name` or, if that is NULL, by `node`. Returns it if it
 * must be built, as it must when `shape` or `node` has changed; else NULL. */
GwSettingsRow *
gw_settings_list_want (GwSettingsList *list, const char *name, GwNode *node, const char *shape);
/* Drops the rows that were not asked for, and brings the rest up to date. */
void gw_settings_list_end (GwSettingsList *list);

/* The row that shows the node's problems, or NULL. */
GwSettingsRow *gw_settings_list_find (GwSettingsList *list, const GwNode *node);
/* After the next refresh, opens the row of a node that has just been added, and puts the cursor in
 * it. */
void gw_settings_list_reveal_next (GwSettingsList *list, const GwNode *node);

/* Building starts with one of these two. An AdwExpanderRow is filled when it is first opened. */
void gw_settings_row_make_plain (GwSettingsRow *row);
void gw_settings_row_make_expander (GwSettingsRow *row, void (*fill) (GwSettingsRow *row));

GtkBox *gw_settings_row_add_line (GwSettingsRow *row);
/* A line that starts with plain text. `subtitle` may be NULL. */
GtkBox *gw_settings_row_add_title (GwSettingsRow *row, const char *title, const char *subtitle);
/* The spec is untranslated, and its name is the attribute. A `width` of 0 takes what room is left.
 */
GwField *gw_settings_row_add_cell (
    GwSettingsRow *row, GtkBox *line, const GwAttributeSpec *spec, int width, GwSettingsCell cell);

/* A flat button; with no icon it shows `step`. `func` runs in a transaction, with `node` still in
 * its document. */
typedef void (*GwSettingsFunc) (GwSettingsRow *row, GwNode *node);
GtkWidget *gw_settings_row_make_button (GwSettingsRow *row,
                                        const char *name,
                                        const char *icon,
                                        const char *step,
                                        GwSettingsFunc func,
                                        GwNode *node);
/* A GwSettingsFunc that takes away the container too, if that leaves it with nothing to say. */
void gw_settings_remove_entry (GwSettingsRow *row, GwNode *node);

/* For a page of lists in a viewport. Coming to it neither scrolls it nor starts an edit. */
gboolean gw_settings_grab_focus (GtkViewport *viewport);
/* Shows the node in its row, or the top of the page if `row` is NULL. */
void gw_settings_reveal (GtkViewport *viewport, GwSettingsRow *row, GwNode *node);
/* Shows the row that has the focus whenever the viewport's content changes its height. */
void gw_settings_keep_row_in_view (GtkViewport *viewport);

G_END_DECLS
