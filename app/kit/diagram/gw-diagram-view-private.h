/* What the files of the diagram view share. */

#pragma once

#include "kit/forms/gw-completion.h"
#include "kit/gw-diagram-addin.h"
#include "render/diagram/gw-diagram-edit.h"
#include "render/diagram/gw-diagram-painter.h"
#include "render/diagram/gw-diagram-place.h"

G_BEGIN_DECLS

typedef enum
{
  GW_GESTURE_NONE,
  GW_GESTURE_MENU, /* opens on release: GTK miscounts a press that a menu appears under */
  GW_GESTURE_PAN,
  GW_GESTURE_BAND,
  GW_GESTURE_MOVE,
  /* These look for a target. */
  GW_GESTURE_CONNECT,
  GW_GESTURE_HEAD,
  GW_GESTURE_TAIL,
  GW_GESTURE_PARENT,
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
  GwNode *clicked;  /* what it picks if it turns out to be a click */
  gboolean extends; /* it adds to the selection */
  GwDiagramDrop drop;
  GwDiagramSnap snap;
  GwPoint start;
  GwPoint point; /* where it has got to: in the diagram, or for a pan in the widget */
} GwGesture;

/* Where a new node goes. */
typedef struct
{
  GwDiagramItem *parent;
  GwDiagramItem *from;   /* what leads to it, or NULL */
  const GwPoint *centre; /* NULL for a free place */
} GwDiagramSite;

struct _GwDiagramView
{
  GtkWidget parent_instance;

  GwWorkspace *workspace;
  GwDiagram *diagram;
  GSimpleActionGroup *actions;
  GwNode *selected;
  GHashTable *selection; /* a set of GwNodes, which holds `selected` */
  GwNode *hovered;
  gboolean on_border; /* the pointer is where a drag connects from `hovered` */
  GHashTable *lit;
  GHashTable *outcomes; /* the GwStatus of each GwNode that is marked */
  GHashTable *trial;    /* or NULL */
  GHashTable *ways;     /* whether each was taken */
  GHashTable *problems;

  double zoom;
  GwPoint offset;  /* where the diagram's origin is in the widget */
  double covered;  /* the height at its top that something else hides */
  gboolean fitted; /* until the designer zooms or pans */
  GwPoint size;

  GwGesture gesture;
  GPtrArray *carried;      /* the GwDiagramItems that it moves */
  GHashTable *before_band; /* the selection as it was */
  guint scroll_tick;
  GwPoint pointer;  /* in the widget */
  gboolean dragged; /* the last press was no click */
  gboolean space_held;

  GtkBuilder *menus;
  GtkWidget *menu;
  GwPoint menu_point;

  GtkWidget *entry;
  GwCompletion *completion;
  GwNode *renamed;                          /* NULL while the entry is hidden */
  const GwAttributeSpec *renamed_attribute; /* in an edge's label: the one at the cursor, or NULL */
  gboolean renamed_is_new;
  GwNode *selected_before_adding;
  guint rename_source;

  GtkWidget *adder;
};

/* Brings the diagram up to date with its document. */
void gw_diagram_view_refresh (GwDiagramView *self);
/* Redraws, and tells the page. */
void gw_diagram_view_changed (GwDiagramView *self);
void gw_diagram_view_inspect (GwDiagramView *self);
void gw_diagram_view_ask_to_search (GwDiagramView *self);

/* gw-diagram-selection.c. These take NULL for nothing. */
void gw_diagram_view_select (GwDiagramView *self, GwNode *node);
void gw_diagram_view_set_selected (GwDiagramView *self, GwNode *node, gboolean selected);
/* Selects these GwNodes alone, and brings them into view. */
void gw_diagram_view_reveal_all (GwDiagramView *self, const GPtrArray *nodes);
/* Drops from `selection` what is no longer shown, and sees that `selected` is in it. */
void gw_diagram_view_mend_selection (GwDiagramView *self);
/* The same, and tells everyone. */
void gw_diagram_view_announce_selection (GwDiagramView *self);
/* The GwNodes, in document order. */
GPtrArray *gw_diagram_view_list_selected (GwDiagramView *self);
/* The outermost GwDiagramItems. */
GPtrArray *gw_diagram_view_list_items (GwDiagramView *self);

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

/* gw-diagram-gesture.c */
/* Whether the gesture under way could end on that item. */
gboolean gw_diagram_view_can_target (GwDiagramView *self, const GwDiagramItem *item);
/* Takes it to a point of the widget. */
void gw_diagram_view_continue_gesture (GwDiagramView *self, GwPoint pointer, gboolean snaps);
void gw_diagram_view_finish_gesture (GwDiagramView *self);
void gw_diagram_view_cancel_gesture (GwDiagramView *self);
/* The handles, or what the gesture adds to the picture. */
void gw_diagram_view_paint_gesture (GwDiagramView *self, cairo_t *cr, const GwDiagramLook *look);

/* gw-diagram-live.c */
void gw_diagram_view_init_live (GwDiagramView *self);
void gw_diagram_view_paint_live (GwDiagramView *self, cairo_t *cr, const GwDiagramLook *look);

/* gw-diagram-keys.c */
void gw_diagram_view_init_keys (GwDiagramView *self);

/* gw-diagram-actions.c */
void gw_diagram_view_init_actions (GwDiagramView *self);
void gw_diagram_view_update_actions (GwDiagramView *self);
void gw_diagram_view_enable (GwDiagramView *self, const char *action, gboolean enabled);
/* Ends whatever is under way, so that a command meets a settled diagram. Returns the item of
 * `selected`, or NULL. */
GwDiagramItem *gw_diagram_view_settle (GwDiagramView *self);
/* The kind of node whose element is an action's parameter. */
const GwKindSpec *gw_diagram_view_find_kind (GwDiagramView *self, GVariant *element);
void gw_diagram_view_delete_selected (GwDiagramView *self, const char *step);
void gw_diagram_view_toggle_fold (GwDiagramView *self, const GwDiagramItem *item);
/* Shows the file that an attribute names or runs; FALSE if there is none. */
gboolean
gw_diagram_view_open_file (GwDiagramView *self, GwNode *node, const GwAttributeSpec *attribute);

/* gw-diagram-add.c */
void gw_diagram_view_init_adding (GwDiagramView *self);
/* Where a typed node of that kind would go, given the selection; or NULL. */
GwDiagramItem *gw_diagram_view_choose_parent (GwDiagramView *self, const GwKindSpec *kind);
/* An edit, if `text` is a call and the node has both a name and an action: the call becomes its
 * action, and it is named after that. */
gboolean gw_diagram_view_take_call (GwDiagramView *self, GwNode *node, const char *text);
/* Adds a node and selects it. With no `title` the designer is asked for one; one that is refused
 * adds nothing. */
gboolean gw_diagram_view_add (GwDiagramView *self,
                              GwDiagramSite site,
                              const GwKindSpec *kind,
                              const char *title,
                              GError **error);

/* Opens the palette to add under `parent`. FALSE if the diagram has none. */
gboolean gw_diagram_view_offer_palette (GwDiagramView *self, const GwDiagramItem *parent);
/* Selects a new node, and asks for the first thing that it needs. */
void gw_diagram_view_greet (GwDiagramView *self, GwNode *node, const GwKindSpec *kind);

/* gw-diagram-offers.c */

typedef enum
{
  GW_ADDER_ADD,
  GW_ADDER_WRAP, /* these two are for the selection */
  GW_ADDER_CHANGE,
} GwAdderPurpose;

typedef struct
{
  const GwKindSpec *kind;
  gboolean titled; /* the text is its title */
  int rating;      /* the first of the highest is most likely to be meant */
} GwDiagramOffer;

GArray *gw_diagram_view_list_offers (GwDiagramView *self, GwAdderPurpose purpose, const char *text);
const char *gw_diagram_view_get_kind_label (GwDiagramView *self, const GwKindSpec *kind);

/* gw-diagram-restructure.c */
void gw_diagram_view_init_restructuring (GwDiagramView *self);
/* `items` are the outermost of the selection. */
void gw_diagram_view_update_restructuring (GwDiagramView *self, const GPtrArray *items);
void gw_diagram_view_wrap (GwDiagramView *self, const GwKindSpec *kind);
/* Shows what the item links to; FALSE if there is nothing. */
gboolean gw_diagram_view_follow_link (GwDiagramView *self, const GwDiagramItem *item);

/* gw-diagram-adder.c */
GtkWidget *gw_diagram_adder_new (GwDiagramView *view);
void gw_diagram_adder_open_for (GtkWidget *adder, GwAdderPurpose purpose, const char *text);
void gw_diagram_adder_close (GtkWidget *adder);
void gw_diagram_adder_allocate (GtkWidget *adder);

/* gw-diagram-clipboard.c */
void gw_diagram_view_init_clipboard (GwDiagramView *self);

/* gw-diagram-export.c */
void gw_diagram_view_init_export (GwDiagramView *self);

/* gw-diagram-menu.c */
void gw_diagram_view_init_menu (GwDiagramView *self);
/* For the selection, at a point of the widget. */
void gw_diagram_view_show_menu (GwDiagramView *self, GwPoint point);
/* Where it was opened, if that is empty space in the selected node or the root; else NULL. */
const GwPoint *gw_diagram_view_get_menu_spot (GwDiagramView *self);

/* gw-diagram-rename.c */
void gw_diagram_view_init_rename (GwDiagramView *self);
/* With no attribute, or a value of several lines, it turns to the inspector. Of an edge, the whole
 * label is typed. */
void
gw_diagram_view_begin_rename (GwDiagramView *self, GwNode *node, const GwAttributeSpec *attribute);
void gw_diagram_view_end_rename (GwDiagramView *self, gboolean keep);
void gw_diagram_view_allocate_entry (GwDiagramView *self);

/* gw-diagram-change-kind.c */

/* Of those items that can take it, as one step. */
void
gw_diagram_view_change_kind (GwDiagramView *self, const GPtrArray *items, const GwKindSpec *kind);

G_END_DECLS
