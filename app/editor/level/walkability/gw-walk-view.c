#include "gw-walk-view.h"

#include <glib/gi18n-lib.h>

#include "kit/gw-labels.h"
#include "level/gw-level-link.h"

#define MAX_CAUSES_SHOWN 8

struct _GwWalkView
{
  GObject parent_instance;

  GwLevelSession *session; /* which owns this */
  char *mover;
  GStrv movers;
  GMenu *menu;

  GwWalkability *walkability; /* made when first needed; it keeps `level` alive */
  const GwLevel *level;

  gboolean asking;
  GwCell asked;
};

G_DEFINE_FINAL_TYPE (GwWalkView, gw_walk_view, G_TYPE_OBJECT)

enum
{
  PROP_MOVER = 1,
  PROP_MOVER_LABEL,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];

static void
forget (GwWalkView *self)
{
  g_clear_pointer (&self->walkability, gw_walkability_free);
}

static const GwLevel *
follow_level (GwWalkView *self)
{
  if (self->level != gw_level_session_get_level (self->session))
    forget (self);
  self->level = gw_level_session_get_level (self->session);
  return self->level;
}

GwGrid *
gw_walk_view_get_grid (GwWalkView *self)
{
  return gw_level_session_get_mover_grid (self->session, self->mover);
}

const char *
gw_walk_view_get_mover (GwWalkView *self)
{
  return self->mover;
}

/* One cell is not worth a whole grid. NULL outside the map. */
static GArray *
work_out (GwWalkView *self, GwCell cell, GwGridCell *contents)
{
  if (follow_level (self) == NULL || !gw_rect_holds (&self->level->bounds, cell))
    return NULL;
  if (self->walkability == NULL)
    self->walkability = gw_walkability_new (self->level, self->mover);
  return gw_walkability_explain (self->walkability, cell, contents);
}

char *
gw_walk_view_describe_cell (GwWalkView *self, GwCell cell)
{
  GwGridCell contents;
  g_autoptr (GArray) causes = work_out (self, cell, &contents);

  if (causes == NULL)
    return g_strdup (_ ("outside the map"));
  return contents.cost > 0 ? g_strdup_printf (_ ("cost %g"), contents.cost)
                           : g_strdup (_ ("blocked"));
}

void
gw_walk_view_ask_about (GwWalkView *self, const GwCell *cell)
{
  self->asking = cell != NULL;
  if (cell != NULL)
    self->asked = *cell;
}

static void
append_causes (GString *text, const GwLevel *level, const GArray *causes)
{
  guint n_shown = 0;

  for (guint i = 0; i < causes->len; i++)
    {
      const GwCellCause *cause = &g_array_index (causes, GwCellCause, i);

      if (!cause->decisive || ++n_shown > MAX_CAUSES_SHOWN)
        continue;

      g_autofree char *rule = gw_rule_describe (cause->rule);
      g_autofree char *thing = gw_cell_cause_describe (cause, level);

      g_string_append_c (text, '\n');
      g_string_append_printf (text, _ ("Rule %u: %s\n↳ %s"), cause->rule->number, rule, thing);
    }
  if (n_shown == 0 || n_shown > MAX_CAUSES_SHOWN)
    g_string_append_printf (text, "\n%s", n_shown == 0 ? _ ("No rule applies here.") : "…");
}

char *
gw_walk_view_explain (GwWalkView *self, GwCell *cell)
{
  if (!self->asking)
    return NULL;

  g_autoptr (GArray) causes = work_out (self, self->asked, &(GwGridCell){ 0 });
  g_autofree char *result = gw_walk_view_describe_cell (self, self->asked);
  GString *text = g_string_new (NULL);

  *cell = self->asked;
  g_string_printf (text, "%d, %d · %s", cell->x, cell->y, result);
  if (causes != NULL)
    append_causes (text, self->level, causes);
  return g_string_free (text, FALSE);
}

static void
append_mover (GMenu *menu, const char *label, const char *mover)
{
  gw_menu_append_plain (menu, label, "level.mover", g_variant_new_string (mover));
}

static void
list_movers (GwWalkView *self)
{
  const GwLevel *level = gw_level_session_get_level (self->session);

  if (level == NULL)
    return;

  g_autoptr (GPtrArray) movers = gw_level_list_movers (level);

  if (self->movers != NULL &&
      g_strv_equal ((const char *const *) self->movers, (const char *const *) movers->pdata))
    return;

  g_strfreev (self->movers);
  self->movers = g_strdupv ((GStrv) movers->pdata);
  g_menu_remove_all (self->menu);
  if (movers->len > 0)
    append_mover (self->menu, _ ("Anyone"), "");
  for (guint i = 0; i < movers->len; i++)
    append_mover (self->menu, self->movers[i], self->movers[i]);

  if (!g_strv_contains ((const char *const *) self->movers, self->mover))
    g_object_set (self, "mover", "", NULL);
}

static void
on_damaged (GwWalkView *self, const GwRect *cells)
{
  follow_level (self);
  if (cells == NULL)
    forget (self);
}

GMenuModel *
gw_walk_view_get_movers (GwWalkView *self)
{
  return G_MENU_MODEL (self->menu);
}

static void
show_if_useful (GtkMenuButton *button)
{
  gtk_widget_set_visible (GTK_WIDGET (button),
                          g_menu_model_get_n_items (gtk_menu_button_get_menu_model (button)) > 0);
}

GtkWidget *
gw_mover_button_new (GwLevelSession *session)
{
  GwWalkView *view = gw_walk_view_get (session);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "name", "mover-menu", "menu-model",
                                    view->menu, "has-frame", FALSE, "focus-on-click", FALSE,
                                    "tooltip-text", _ ("Kind of Mover"), NULL);

  g_object_bind_property (view, "mover-label", button, "label", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (view->menu, "items-changed", G_CALLBACK (show_if_useful), button,
                           G_CONNECT_SWAPPED);
  show_if_useful (GTK_MENU_BUTTON (button));
  return button;
}

static void
gw_walk_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwWalkView *self = GW_WALK_VIEW (object);

  g_value_set_string (value, id == PROP_MOVER || *self->mover != '\0' ? self->mover : _ ("Anyone"));
}

static void
gw_walk_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwWalkView *self = GW_WALK_VIEW (object);

  g_free (self->mover);
  self->mover = g_value_dup_string (value);
  forget (self);
  g_object_notify_by_pspec (object, properties[PROP_MOVER_LABEL]);
}

static void
gw_walk_view_finalize (GObject *object)
{
  GwWalkView *self = GW_WALK_VIEW (object);

  forget (self);
  g_object_unref (self->menu);
  g_strfreev (self->movers);
  g_free (self->mover);

  G_OBJECT_CLASS (gw_walk_view_parent_class)->finalize (object);
}

static void
gw_walk_view_class_init (GwWalkViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = gw_walk_view_get_property;
  object_class->set_property = gw_walk_view_set_property;
  object_class->finalize = gw_walk_view_finalize;

  properties[PROP_MOVER] = g_param_spec_string ("mover", NULL, NULL, "", flags);
  properties[PROP_MOVER_LABEL] =
      g_param_spec_string ("mover-label", NULL, NULL, NULL, flags & ~G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
gw_walk_view_init (GwWalkView *self)
{
  self->mover = g_strdup ("");
  self->menu = g_menu_new ();
}

static void
let_go (gpointer self, GObject *session)
{
  forget (self);
  g_object_unref (self);
}

GwWalkView *
gw_walk_view_get (GwLevelSession *session)
{
  GwWalkView *self = g_object_get_data (G_OBJECT (session), "walk-view");

  if (self != NULL)
    return self;

  self = g_object_new (GW_TYPE_WALK_VIEW, NULL);
  self->session = session;
  g_object_set_data (G_OBJECT (session), "walk-view", self);
  /* Unlike the session's data, this goes before its workspace and the documents do. */
  g_object_weak_ref (G_OBJECT (session), let_go, self);
  g_signal_connect_object (session, "damaged", G_CALLBACK (on_damaged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (list_movers), self, G_CONNECT_SWAPPED);
  list_movers (self);
  return self;
}
