/* What the files of the probe share. */

#pragma once

#include "editor/gw-window-private.h"

G_BEGIN_DECLS

/* The window that takes input: the dialog in front of `window`, or else itself. */
GtkWidget *gw_probe_get_front (GwWindow *window);
/* The mapped widget that is, or that draws, a target, and its bounds there; or NULL. */
GtkWidget *gw_probe_find (GwWindow *window, const char *target, graphene_rect_t *bounds);
/* The text of a label or an entry; NULL for other widgets. */
char *gw_probe_get_own_text (GtkWidget *widget);
/* A line for each control in front that has no accessible name or role. */
char *gw_probe_list_unnamed (GwWindow *window);
/* The accessible name of the control that has the focus, or NULL. */
char *gw_probe_describe_focus (GwWindow *window);
/* For the tour. Each line has a kind, a widget and a text, parted by tabs. The first gives what is
 * cut short; the second our widgets' types, the sizes of surfaces, and labels and tooltips. */
char *gw_probe_list_clipped (GwWindow *window);
char *gw_probe_list_contents (GwWindow *window);
/* A line for each control in front that the pointer can reach: its zone, its kind,
 * "SURFACE X Y WIDTH HEIGHT" and its name, parted by tabs. */
char *gw_probe_list_controls (GwWindow *window);
/* "SURFACE X Y", for a point of the widget that has that surface. */
char *gw_probe_describe_point (GtkNative *native, const graphene_point_t *point);
/* NULL if nobody knows. */
char *gw_probe_query (GwWindow *window, const char *name);

G_END_DECLS
