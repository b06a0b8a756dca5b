/* One line of a compact form: a name, and beside it an editor for one of the kinds of value that
 * Tiled's files hold. It knows no element.
 *
 * Signals:
 *   changed (const char *value)  as for a GwField; a colour is "#aarrggbb" or ""
 *   finished ()
 *   object-wanted ()             answer it with gw_field_row_take_object()
 */

#pragma once

#include "kit/forms/gw-field.h"
#include "level/gw-level.h"

G_BEGIN_DECLS

typedef enum
{
  GW_ROW_TEXT, /* of any number of lines */
  GW_ROW_LINE,
  GW_ROW_WORD, /* taken only when complete; its choices, which must be static, are only offered */
  GW_ROW_INTEGER,
  GW_ROW_NUMBER,
  GW_ROW_BOOLEAN,
  GW_ROW_CHOICE,
  GW_ROW_OBJECT, /* a choice, and a button to pick by clicking */
  GW_ROW_FLAG_NAMES,
  GW_ROW_FLAG_BITS,
  GW_ROW_COLOUR,
  GW_ROW_FILE,
  GW_ROW_FIXED, /* only shown */
} GwRowKind;

typedef struct
{
  const char *label; /* the input is named "field:" and this */
  const char *hint;
  GwRowKind kind;
  const char *default_value;
  double minimum;
  double maximum;
  const GwChoice *choices;
  const char *domain;         /* to translate in, or NULL */
  const char *short_label;    /* shown in place of `label`, by a row that shares a line */
  const GwDocument *document; /* that a file is relative to; with NULL there is no chooser */
  guint indent;
  gboolean has_short_name; /* it leaves more of the line to the fields */
} GwRowSpec;

#define GW_TYPE_FIELD_ROW (gw_field_row_get_type ())
G_DECLARE_FINAL_TYPE (GwFieldRow, gw_field_row, GW, FIELD_ROW, GtkBox)

GwFieldRow *gw_field_row_new (const GwRowSpec *spec);
/* Appends a text that is the same for two specs only if one row would serve both. */
void gw_row_spec_describe (const GwRowSpec *spec, gboolean mixed, GString *text);

/* NULL shows the default. `mixed` is for several things that differ; `inherited` dims the row. */
void
gw_field_row_set_value (GwFieldRow *self, const char *value, gboolean mixed, gboolean inherited);
void gw_field_row_set_problem (GwFieldRow *self, GwSeverity severity, const char *message);
/* For a handler of "changed" that cannot take the value. */
void gw_field_row_refuse (GwFieldRow *self, const char *cause);
/* As if the designer had picked it from the list. `row` is a GwFieldRow. */
void gw_field_row_take_object (const GwObject *object, gpointer row);

/* NULL for flags and what is only shown. */
GwField *gw_field_row_get_field (GwFieldRow *self);
/* A small flat button before the name, or else at the end. */
void gw_field_row_add_button (GwFieldRow *self, GtkWidget *button, gboolean first);
/* A small sign or button after the name. */
void gw_field_row_add_mark (GwFieldRow *self, GtkWidget *mark);

/* Empties an array of rows, so that one that is left as it goes edits nothing, and then the box
 * that shows them. Returns the index of the row that had the focus, or -1. */
int gw_field_rows_clear (GPtrArray *rows, GtkBox *box);

G_END_DECLS
