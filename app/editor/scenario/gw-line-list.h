/* A list of one-line rows that run actions. Only the rows in view are asked for, so it may be long.
 */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef struct
{
  char *name; /* of the row's widget */
  guint indent;
  const char *icon;
  const char *icon_class; /* such as "error" */
  const char *icon_label; /* what the icon says */
  char *lead;             /* a column of figures before the title */
  char *title;
  char *detail;
  gboolean is_heading;
  const char *action; /* of a click, or Enter */
  GVariant *target;
  const char *button_icon;
  const char *button_tooltip;
  const char *button_action;
  GVariant *button_target;
} GwLine;

/* `line` is all zero, and any member may stay so. The list frees what is not const. */
typedef void (*GwLineFunc) (guint index, GwLine *line, gpointer user_data);

#define GW_TYPE_LINE_LIST (gw_line_list_get_type ())
G_DECLARE_FINAL_TYPE (GwLineList, gw_line_list, GW, LINE_LIST, AdwBin)

/* `label` is its accessible name. */
void gw_line_list_set_func (GwLineList *self, const char *label, GwLineFunc func, gpointer data);
/* Makes it as tall as its rows, up to that. */
void gw_line_list_set_max_height (GwLineList *self, int height);
/* Asks for the rows again, keeping the focus and the place. */
void gw_line_list_update (GwLineList *self, guint n_lines);

G_END_DECLS
