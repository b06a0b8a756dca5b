/* What the files of the diagram view share. */

#pragma once

#include "kit/gw-diagram-view.h"
#include "render/gw-diagram-edit.h"
#include "render/gw-diagram-painter.h"

G_BEGIN_DECLS

typedef enum
{
  GW_GESTURE_NONE,
  GW_GESTURE_PAN,
  GW_GESTURE_MOVE,
  GW_GESTURE_CONNECT,
  GW_GESTURE_REATTACH,
} GwGestureKind;

/* A gesture changes only the picture; its end makes the edit. Any other edit cancels it, so the
 * items that it points to stay valid. */
typedef struct
{
  GwGestureKind kind;
  gboolean started; /* the pointer has gone far enough to be more than a click */
  gboolean picking; /* no button is held: keys or the pointer choose the target */
  GwDiagramItem *item;
  GwDiagramArrow *arrow;
  GwDiagramItem *target;
  GwDiagramDrop drop;
  GwPoint point; /* where it has got to: in the diagram, or for a pan in the widget */
} GwGesture;

struct _GwDiagramView
{
  GtkWidget parent_instance;

  GwWorkspace *workspace;
  GwDiagram *diagram;
  GSimpleActionGroup *actions;
  GwNode *selected;
  GwNode *hovered;
  GHashTable *lit;
  GHashTable *problems;

  double zoom;
  GwPoint offset;  /* where the diagram's origin is in the widget */
  gboolean fitted; /* until the designer zooms or pans */
  GwPoint size;

  GwGesture gesture;
  GwPoint pointer;  /* in the widget */
  gboolean dragged; /* the last press was no click */
  gboolean space_held;

  GtkWidget *menu;
  GwPoint menu_point;

  GtkWidget *entry;
  GwNode *renamed; /* NULL while the entry is hidden */
  const GwAttributeSpec *renamed_attribute;
  guint rename_source;
};

/* Brings the diagram up to date with its document. */
void gw_diagram_view_refresh (GwDiagramView *self);
/* Redraws, and tells the page. */
void gw_diagram_view_changed (GwDiagramView *self);
void gw_diagram_view_select (GwDiagramView *self, GwNode *node);
/* Reveals a node that was just added, and lets the designer name it. */
void gw_diagram_view_welcome (GwDiagramView *self, GwNode *node);
void gw_diagram_view_inspect (GwDiagramView *self);

/* gw-diagram-viewport.c */
void gw_diagram_view_init_viewport (GwDiagramView *self);
GwBounds gw_diagram_view_get_visible (GwDiagramView *self);
void gw_diagram_view_fit (GwDiagramView *self);
void gw_diagram_view_keep_fitted (GwDiagramView *self);
void gw_diagram_view_scroll_to (GwDiagramView *self, GwBounds bounds);
void gw_diagram_view_pan (GwDiagramView *self, GwPoint by);
/* Keeps the widget's point `fixed` where it is. */
void gw_diagram_view_set_zoom (GwDiagramView *self, double zoom, GwPoint fixed);

/* gw-diagram-pointer.c */
void gw_diagram_view_init_pointer (GwDiagramView *self);
GwDiagramHit gw_diagram_view_hit (GwDiagramView *self, double x, double y);
void gw_diagram_view_finish_gesture (GwDiagramView *self);
void gw_diagram_view_cancel_gesture (GwDiagramView *self);

/* gw-diagram-keys.c */
void gw_diagram_view_init_keys (GwDiagramView *self);

/* gw-diagram-actions.c */
void gw_diagram_view_init_actions (GwDiagramView *self);
void gw_diagram_view_update_actions (GwDiagramView *self);
/* For the selection, at a point of the widget. */
void gw_diagram_view_show_menu (GwDiagramView *self, GwPoint point);
/* Shows the file that an attribute names or runs; FALSE if there is none. */
gboolean
gw_diagram_view_open_file (GwDiagramView *self, GwNode *node, const GwAttributeSpec *attribute);

/* gw-diagram-rename.c */
void gw_diagram_view_init_rename (GwDiagramView *self);
/* With no attribute, or a value of several lines, it turns to the inspector. */
void
gw_diagram_view_begin_rename (GwDiagramView *self, GwNode *node, const GwAttributeSpec *attribute);
void gw_diagram_view_end_rename (GwDiagramView *self, gboolean keep);
void gw_diagram_view_allocate_entry (GwDiagramView *self);

G_END_DECLS
