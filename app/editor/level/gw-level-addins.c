#include "gw-level-addins.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "kit/gw-editor-module.h"
#include "kit/gw-first-frame.h"
#include "kit/gw-level-addin.h"
#include "plugin/gw-registry.h"
#include "probes/gw-path-probes.h"
#include "walkability/gw-walk-overlay.h"
#include "walkability/gw-walk-view.h"

#define ADDINS_KEY "addins"
/* In the pointer's own reaches. */
#define PRESS_REACH 3

typedef struct
{
  GwLevelToolClass klass;
  const GwLevelAddin *addin;
} AddinToolClass;

/* Data on the session. */
typedef struct
{
  GwLevelSession *session;
  GwPage *page; /* weak; the next three are within it */
  GwLevelCanvas *canvas;
  GwLevelToolbox *toolbox;
  GtkBox *rows;
  GPtrArray *slots;
  guint n_mover_changes;
} Addins;

/* One add-in on one page. */
typedef struct
{
  GwLevelHost host;
  Addins *addins;
  const GwLevelAddin *addin;
  GObject *object;
  GtkWidget *bar;
  GtkWidget *panel;
  gboolean is_open;
  gboolean is_shown;
} Slot;

static Addins *
get_addins (GwLevelSession *session)
{
  return g_object_get_data (G_OBJECT (session), ADDINS_KEY);
}

static Addins *
get_owner (GwLevelHost *host)
{
  return ((Slot *) host)->addins;
}

static gboolean press (GwLevelTool *tool, const GwPointer *pointer);

/* NULL for one of the page's own tools. */
static const GwLevelAddin *
get_addin (const GwLevelToolClass *klass)
{
  return klass->press == press ? ((const AddinToolClass *) klass)->addin : NULL;
}

static Slot *
find_slot (Addins *self, const GwLevelAddin *addin)
{
  for (guint i = 0; i < self->slots->len; i++)
    if (((Slot *) self->slots->pdata[i])->addin == addin)
      return self->slots->pdata[i];
  return NULL;
}

static const GwLevelAddin *
get_addin_in_hand (Addins *self)
{
  return get_addin (gw_level_canvas_get_tool (self->canvas));
}

static void
update (GwLevelSession *session)
{
  Addins *self = get_addins (session);

  if (self->page == NULL)
    return;

  Slot *in_hand = find_slot (self, get_addin_in_hand (self));
  gboolean can_show =
      gw_level_session_get_level (session) != NULL && gw_level_session_get_run (session) == NULL;

  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = self->slots->pdata[i];

      if (slot->is_shown != (slot->is_open && can_show))
        {
          slot->is_shown = !slot->is_shown;
          gtk_widget_set_visible (slot->bar, slot->is_shown);
          slot->addin->set_shown (slot->object, slot->is_shown);
          gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
        }
      if (slot->is_shown)
        slot->addin->update (slot->object);
    }
  gw_page_set_guest (self->page, in_hand != NULL && in_hand->is_shown ? in_hand->panel : NULL);
}

/* The host. */

static GwGrid *
get_grid (GwLevelHost *host)
{
  GwLevelSession *session = get_owner (host)->session;

  gw_level_session_refresh (session);
  return get_owner (host)->page != NULL ? gw_walk_view_get_grid (gw_walk_view_get (session)) : NULL;
}

static guint
get_revision (GwLevelHost *host)
{
  Addins *self = get_owner (host);

  return gw_level_session_get_revision (self->session) + self->n_mover_changes;
}

static void
set_mover (GwLevelHost *host, const char *mover)
{
  g_object_set (gw_walk_view_get (get_owner (host)->session), "mover", mover != NULL ? mover : "",
                NULL);
}

static gboolean
get_selected_probe (GwLevelHost *host, GwLevelProbe *probe)
{
  return gw_path_probes_get_selected (gw_path_probes_get (get_owner (host)->session), probe);
}

static GwRect
get_cells_in_sight (GwLevelHost *host)
{
  return gw_level_canvas_get_cells_in_sight (get_owner (host)->canvas);
}

static void
scroll_to (GwLevelHost *host, GwCell cell)
{
  Addins *self = get_owner (host);
  GwBox box = gw_level_get_cell_box (gw_level_session_get_level (self->session), cell);

  gw_level_canvas_scroll_to (self->canvas,
                             &GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height));
}

static void
zoom_to (GwLevelHost *host, GwCell cell, double size)
{
  GwLevelCanvas *canvas = get_owner (host)->canvas;
  const GwViewport *viewport = gw_level_canvas_get_viewport (canvas);
  const GwLevel *level = gw_level_session_get_level (get_owner (host)->session);
  GwPoint centre = gw_level_get_cell_centre (level, cell);
  double zoom = ceil (size / MIN (level->tile_width, level->tile_height));

  gw_level_canvas_set_zoom (canvas, MAX (zoom, viewport->zoom));
  gw_level_canvas_pan (canvas,
                       viewport->width / 2.0 - viewport->corner.x - centre.x * viewport->zoom,
                       viewport->height / 2.0 - viewport->corner.y - centre.y * viewport->zoom);
}

static void
redraw (GwLevelHost *host)
{
  if (get_owner (host)->page != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (get_owner (host)->canvas));
}

static void
close_slot (GwLevelHost *host)
{
  Slot *slot = (Slot *) host;
  Addins *self = slot->addins;

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  slot->is_open = FALSE;
  if (get_addin_in_hand (self) == slot->addin)
    gw_level_toolbox_use (self->toolbox, &gw_select_tool_class);
  update (self->session);
}

static gboolean
on_key_pressed (Slot *slot, guint keyval, guint keycode, GdkModifierType modifiers)
{
  if (keyval != GDK_KEY_Escape)
    return slot->addin->key_press (slot->object, keyval, modifiers);

  close_slot (&slot->host);
  return GDK_EVENT_STOP;
}

static GtkWidget *
adopt (Slot *slot, GtkWidget *widget)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), slot);
  gtk_widget_add_controller (widget, keys);
  return g_object_ref_sink (widget);
}

static Slot *
add_slot (Addins *self, const GwLevelAddin *addin)
{
  Slot *slot = g_new0 (Slot, 1);

  slot->host = (GwLevelHost){
    .context = gw_workspace_get_context (gw_level_session_get_workspace (self->session)),
    .get_grid = get_grid,
    .get_revision = get_revision,
    .set_mover = set_mover,
    .get_selected_probe = get_selected_probe,
    .get_cells_in_sight = get_cells_in_sight,
    .scroll_to = scroll_to,
    .zoom_to = zoom_to,
    .redraw = redraw,
    .close = close_slot,
  };
  slot->addins = self;
  slot->addin = addin;
  slot->object = addin->create (&slot->host);
  slot->bar = adopt (slot, addin->make_bar (slot->object));
  slot->panel = adopt (slot, addin->make_panel (slot->object));
  gtk_widget_set_visible (slot->bar, FALSE);
  gtk_box_append (self->rows, slot->bar);
  g_ptr_array_add (self->slots, slot);
  return slot;
}

static void
slot_free (gpointer data)
{
  Slot *slot = data;

  g_object_run_dispose (slot->object);
  g_object_unref (slot->object);
  g_object_unref (slot->bar);
  g_object_unref (slot->panel);
  g_free (slot);
}

static void
on_tool_changed (GwLevelSession *session)
{
  Addins *self = get_addins (session);
  const GwLevelAddin *addin = get_addin_in_hand (self);
  Slot *slot = find_slot (self, addin);

  if (addin != NULL && gw_level_session_get_run (session) != NULL)
    {
      gw_workspace_tell (gw_level_session_get_workspace (session),
                         _ ("Stop the preview to use this tool"));
      gw_level_toolbox_use (self->toolbox, &gw_select_tool_class);
    }
  else if (addin != NULL)
    {
      (slot != NULL ? slot : add_slot (self, addin))->is_open = TRUE;
      /* Its bar takes the place of the list, whose probes it hides. */
      g_object_set (gw_path_probes_get (session), "list-probes", FALSE, NULL);
    }
  update (session);
}

static void
on_mover_changed (GwLevelSession *session)
{
  get_addins (session)->n_mover_changes++;
  update (session);
}

static void
addins_free (gpointer data)
{
  Addins *self = data;

  g_clear_weak_pointer (&self->page);
  g_ptr_array_unref (self->slots);
  g_free (self);
}

static void
call_on (gpointer source, const char *signal, void (*func) (GwLevelSession *), Addins *self)
{
  g_signal_connect_object (source, signal, G_CALLBACK (func), self->session, G_CONNECT_SWAPPED);
}

void
gw_level_addins_attach (GwPage *page,
                        GwLevelSession *session,
                        GwLevelCanvas *canvas,
                        GwLevelToolbox *toolbox,
                        GtkBox *rows)
{
  Addins *self = g_new0 (Addins, 1);

  *self =
      (Addins){ session, NULL, canvas, toolbox, rows, g_ptr_array_new_with_free_func (slot_free) };
  g_set_weak_pointer (&self->page, page);
  g_object_set_data_full (G_OBJECT (session), ADDINS_KEY, self, addins_free);

  call_on (toolbox, "changed", on_tool_changed, self);
  call_on (gw_walk_view_get (session), "notify::mover", on_mover_changed, self);
  call_on (gw_path_probes_get (session), "changed", update, self);
  call_on (session, "changed", update, self);
  call_on (session, "damaged", update, self);
  call_on (session, "run-changed", update, self);
}

/* The tool. */

static Slot *
get_tool_slot (GwLevelTool *tool)
{
  return find_slot (get_addins (tool->session), get_addin (tool->klass));
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  const GwLevel *level = gw_level_session_get_level (tool->session);
  Slot *slot = get_tool_slot (tool);
  double reach = PRESS_REACH * pointer->reach / MIN (level->tile_width, level->tile_height);

  return slot->addin->press (slot->object, pointer->cell, (int) reach, pointer->modifiers);
}

static void
drag (GwLevelTool *tool, const GwPointer *pointer)
{
  Slot *slot = get_tool_slot (tool);

  slot->addin->drag (slot->object, pointer->cell);
}

static gboolean
key_press (GwLevelTool *tool, guint keyval, GdkModifierType modifiers)
{
  return on_key_pressed (get_tool_slot (tool), keyval, 0, modifiers);
}

static void
draw_note (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  Slot *slot = get_tool_slot (tool);
  g_autofree char *note = NULL;

  if (pointer != NULL && pointer->button == 0)
    note = slot->addin->describe_cell (slot->object, pointer->cell);
  if (note == NULL)
    return;

  gw_level_view_trace_cells (view, &(GwRect){ pointer->cell.x, pointer->cell.y, 1, 1 });
  gw_level_view_stroke (view, &view->accent);
  gw_walk_overlay_draw_note (view, pointer->cell, note);
}

static void
add_tool (const GwLevelAddin *addin)
{
  AddinToolClass *tool = g_new0 (AddinToolClass, 1);

  tool->addin = addin;
  tool->klass = (GwLevelToolClass){
    .id = addin->id,
    .label = addin->label,
    .hint = addin->hint,
    .key = addin->key,
    .size = sizeof (GwLevelTool),
    .press = press,
    .drag = drag,
    .key_press = key_press,
    .draw = draw_note,
    .make_options = gw_mover_button_new,
  };
  gw_level_tool_add_class (&tool->klass);
}

/* All windows have the same plugins, and modules stay loaded. */
void
gw_level_addins_load (GwWorkspace *workspace)
{
  static gboolean is_done;
  GwContext *context = gw_workspace_get_context (workspace);
  const GPtrArray *modules = gw_context_get_modules (context);

  for (guint i = 0; i < modules->len && !is_done; i++)
    {
      const GwModule *found = modules->pdata[i];
      g_autoptr (GError) error = NULL;

      /* The modules of plugins that own files wait until one of those is opened. */
      if (found->plugin == NULL || found->suffix != NULL)
        continue;

      const GwEditorModule *module = gw_editor_module_get (context, found->plugin, &error);

      if (module != NULL && module->level_addin != NULL)
        add_tool (module->level_addin);
      if (error != NULL && !g_error_matches (error, GW_ERROR, GW_ERROR_NOT_FOUND))
        gw_workspace_tell (workspace, "%s", error->message);
    }
  /* Only now, since a module that brings icons has the theme read again. */
  if (!is_done)
    gw_read_icon_theme_ahead ();
  is_done = TRUE;
}

/* The feature. */

gboolean
gw_level_addins_hide_probes (GwLevelSession *session)
{
  Addins *self = get_addins (session);

  for (guint i = 0; self->page != NULL && i < self->slots->len; i++)
    if (((Slot *) self->slots->pdata[i])->is_shown)
      return gw_level_canvas_get_tool (self->canvas) != &gw_path_tool_class;
  return FALSE;
}

static void
draw (const GwLevelView *view)
{
  const GPtrArray *slots = get_addins (view->session)->slots;
  const graphene_rect_t *area = &view->area;
  GwGridView grid_view = {
    .cr = view->cr,
    .level = view->level,
    .area = { area->origin.x, area->origin.y, area->size.width, area->size.height },
    .zoom = view->zoom,
    .font = pango_context_get_font_description (gtk_widget_get_pango_context (view->widget)),
  };

  for (guint i = 0; i < slots->len; i++)
    {
      Slot *slot = slots->pdata[i];

      if (slot->is_shown)
        slot->addin->draw (slot->object, &grid_view);
    }
}

static char *
query (GwLevelSession *session, const char *name)
{
  const GPtrArray *slots = get_addins (session)->slots;
  char *fact = NULL;

  for (guint i = 0; i < slots->len && fact == NULL; i++)
    {
      Slot *slot = slots->pdata[i];

      if (slot->is_shown)
        fact = slot->addin->query (slot->object, name);
    }
  return fact;
}

const GwLevelFeature gw_addins_feature = { .draw = draw, .query = query };
