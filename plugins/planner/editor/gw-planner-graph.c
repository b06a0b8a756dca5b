#include "gw-planner-graph.h"

#include <glib/gi18n-lib.h>

#include "gw-planner-steps.h"

#define ZOOM_STEP 1.25
#define MAX_FACTS_LENGTH 20000 /* characters */

struct _GwPlannerGraph
{
  GtkBox parent_instance;

  GwPlannerCanvas *canvas;
  GwPlannerSteps *steps;
  GtkLabel *heading;
  GtkLabel *status;
  GtkWidget *facts_popover;
  GtkLabel *facts;
  GwPlannerWalk *walk;
};

G_DEFINE_FINAL_TYPE (GwPlannerGraph, gw_planner_graph, GTK_TYPE_BOX)

static guint walked_signal;

static void
show_facts (GwPlannerGraph *self)
{
  const GwPlannerAtlas *atlas = gw_planner_walk_get_atlas (self->walk);
  g_autofree char *facts =
      atlas == NULL
          ? g_strdup ("")
          : gw_plan_state_describe (gw_planner_walk_get_model (self->walk),
                                    gw_planner_spot_get_values (atlas->current), NULL, "\n");

  if (g_utf8_strlen (facts, -1) > MAX_FACTS_LENGTH + 3)
    g_strlcpy (g_utf8_offset_to_pointer (facts, MAX_FACTS_LENGTH), "…", sizeof "…");
  gtk_label_set_text (self->facts, *facts != '\0' ? facts : _ ("No fact that can change is true."));
}

static char *
write_status (GwPlannerGraph *self, const GwPlannerAtlas *atlas)
{
  guint n_steps = gw_planner_walk_count_steps (self->walk);
  const GwPlannerSpot *spot = atlas->current;
  GString *text = g_string_new (NULL);

  if (n_steps > 0)
    g_string_printf (text, ngettext ("%u step, cost %g", "%u steps, cost %g", n_steps), n_steps,
                     atlas->walk_cost);
  else if (spot == atlas->live)
    g_string_assign (text, _ ("The agent is here"));
  else
    g_string_assign (text, atlas->live == NULL ? _ ("At the start") : _ ("Away from the agent"));
  if (!gw_planner_walk_get_model (self->walk)->is_sound)
    g_string_append_printf (text, " · %s", _ ("a row has a mistake"));
  else if (spot->is_goal)
    g_string_append_printf (text, " · %s", _ ("goal reached"));
  else if (spot->links->len + spot->n_hidden == 0)
    g_string_append_printf (text, " · %s", _ ("dead end"));
  if (atlas->is_full)
    g_string_append_printf (text, " · %s", _ ("no room for more states"));
  return g_string_free (text, FALSE);
}

static void
on_changed (GwPlannerGraph *self)
{
  const GwPlannerAtlas *atlas = gw_planner_walk_get_atlas (self->walk);
  g_autofree char *status = atlas != NULL ? write_status (self, atlas) : NULL;

  gtk_widget_set_sensitive (GTK_WIDGET (self), atlas != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "states.back",
                                 gw_planner_walk_count_steps (self->walk) > 0);
  gtk_label_set_text (self->heading, atlas == NULL   ? _ ("No states to show")
                                     : atlas->legend ? atlas->legend
                                                     : _ ("Each box says what changed"));
  gtk_label_set_text (self->status, status != NULL ? status : "");
  if (gtk_widget_get_visible (self->facts_popover))
    show_facts (self);
}

static void
on_moved (GwPlannerGraph *self)
{
  g_signal_emit (self, walked_signal, 0);
}

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GwPlannerGraph *self = GW_PLANNER_GRAPH (widget);
  double zoom = gw_planner_canvas_get_zoom (self->canvas);

  if (g_str_equal (name, "states.back"))
    gw_planner_walk_back (self->walk);
  else if (g_str_equal (name, "states.reset"))
    gw_planner_walk_reset (self->walk);
  else if (g_str_equal (name, "states.find-step"))
    gw_planner_steps_search (self->steps, "");
  else if (g_str_equal (name, "states.zoom-fit"))
    gw_planner_canvas_fit (self->canvas);
  else if (g_str_equal (name, "states.zoom-reset"))
    gw_planner_canvas_set_zoom (self->canvas, 1);
  else
    gw_planner_canvas_set_zoom (
        self->canvas, zoom * (g_str_equal (name, "states.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP));
}

GtkWidget *
gw_planner_graph_new (void)
{
  return g_object_new (GW_TYPE_PLANNER_GRAPH, NULL);
}

void
gw_planner_graph_set_task (GwPlannerGraph *self,
                           GwPlanModel *model,
                           const GwPlanValue *start,
                           const GwPlanGoal *goal)
{
  gw_planner_walk_set_task (self->walk, model, start, goal);
}

void
gw_planner_graph_set_plan (GwPlannerGraph *self, const GwPlanStep *steps, guint n_steps)
{
  gw_planner_walk_set_plan (self->walk, steps, n_steps);
}

void
gw_planner_graph_set_live (GwPlannerGraph *self,
                           const GwPlanValue *state,
                           const GwPlanStep *steps,
                           guint n_steps)
{
  gw_planner_walk_set_live (self->walk, state, steps, n_steps);
}

void
gw_planner_graph_go_to_step (GwPlannerGraph *self, guint n_steps)
{
  gw_planner_walk_go_to_step (self->walk, n_steps);
}

int
gw_planner_graph_get_step (GwPlannerGraph *self)
{
  const GwPlannerAtlas *atlas = gw_planner_walk_get_atlas (self->walk);
  guint place;

  return atlas != NULL && g_ptr_array_find (atlas->plan, atlas->current, &place) ? (int) place : -1;
}

/* Tests name a state by its text, with "; " between the lines, or as "current". */
static char *
name_spot (const GwPlannerSpot *spot)
{
  GString *name = g_string_new (spot->text);

  g_string_replace (name, "\n", "; ", 0);
  return g_string_free (name, FALSE);
}

/* "state:NAME", "fold:NAME", or "arrow:STEP" from the current state. */
static const GwPlannerTag *
find_tag (const GwPlannerScene *scene,
          const GwPlannerAtlas *atlas,
          const char *kind,
          const char *name)
{
  for (guint i = 0; i < scene->boxes->len; i++)
    {
      const GwPlannerBox *box = &g_array_index (scene->boxes, GwPlannerBox, i);
      g_autofree char *own = name_spot (box->spot);

      if (g_str_equal (name, own) || (g_str_equal (name, "current") && box->spot == atlas->current))
        return g_str_equal (kind, "state")  ? &box->body
               : g_str_equal (kind, "fold") ? &box->fold
                                            : NULL;
    }
  for (guint i = 0; i < scene->arrows->len && g_str_equal (kind, "arrow"); i++)
    for (guint j = 0; j < 2; j++)
      {
        const GwPlannerWay *way = &g_array_index (scene->arrows, GwPlannerArrow, i).ways[j];

        if (way->link && way->link->from == atlas->current && g_str_equal (way->link->name, name))
          return &way->label;
      }
  return NULL;
}

GtkWidget *
gw_planner_graph_locate (GwPlannerGraph *self, const char *name, graphene_rect_t *bounds)
{
  g_auto (GStrv) parts = g_strsplit (name, ":", 2);
  const GwPlannerTag *tag = NULL;

  if (g_strv_length (parts) == 2 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    tag = find_tag (gw_planner_canvas_get_scene (self->canvas),
                    gw_planner_walk_get_atlas (self->walk), parts[0], parts[1]);
  if (tag == NULL || tag->text == NULL)
    return NULL;
  *bounds = gw_planner_canvas_reveal (self->canvas, tag->bounds);
  return GTK_WIDGET (self->canvas);
}

/* "13 states, 28 steps, 0 undrawn, 0 tangled" */
static char *
count_parts (const GwPlannerScene *scene, const GwPlannerAtlas *atlas)
{
  guint n_links = 0, n_drawn = 0, n_tangled = 0;

  for (guint i = 0; i < atlas->spots->len; i++)
    n_links += ((GwPlannerSpot *) atlas->spots->pdata[i])->links->len;
  for (guint i = 0; i < scene->arrows->len; i++)
    {
      n_drawn += 1 + (g_array_index (scene->arrows, GwPlannerArrow, i).ways[1].link != NULL);
      n_tangled += g_array_index (scene->arrows, GwPlannerArrow, i).tangled;
    }
  return g_strdup_printf ("%u states, %u steps, %u undrawn, %u tangled", atlas->spots->len, n_links,
                          n_links - n_drawn, n_tangled);
}

char *
gw_planner_graph_query (GwPlannerGraph *self, const char *name)
{
  const GwPlannerAtlas *atlas = gw_planner_walk_get_atlas (self->walk);
  GString *text;

  if (atlas == NULL)
    return NULL;
  if (g_str_equal (name, "graph-parts"))
    return count_parts (gw_planner_canvas_get_scene (self->canvas), atlas);
  if (g_str_equal (name, "graph-states"))
    return g_strdup_printf ("%u", atlas->spots->len);
  if (g_str_equal (name, "graph-zoom"))
    return g_strdup_printf ("%.0f", 100 * gw_planner_canvas_get_zoom (self->canvas));
  if (g_str_equal (name, "graph-current"))
    return name_spot (atlas->current);
  if (g_str_equal (name, "graph-live"))
    return atlas->live != NULL ? name_spot (atlas->live) : g_strdup ("none");
  if (!g_str_equal (name, "graph-plan"))
    return NULL;

  text = g_string_new (NULL);
  for (guint i = 0; i < atlas->plan->len; i++)
    {
      g_autofree char *own = name_spot (atlas->plan->pdata[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", own);
    }
  return g_string_free (text, FALSE);
}

static void
gw_planner_graph_finalize (GObject *object)
{
  g_object_unref (GW_PLANNER_GRAPH (object)->walk);
  G_OBJECT_CLASS (gw_planner_graph_parent_class)->finalize (object);
}

static void
gw_planner_graph_class_init (GwPlannerGraphClass *klass)
{
  static const struct
  {
    const char *action;
    const char *keys;
  } commands[] = {
    { "states.back", "BackSpace" },
    { "states.reset", "Home" },
    { "states.find-step", "<Control>f" },
    { "states.zoom-fit", "<Control>slash" },
    { "states.zoom-in", "<Control>plus|<Control>equal|<Control>KP_Add" },
    { "states.zoom-out", "<Control>minus|<Control>KP_Subtract" },
    { "states.zoom-reset", "<Control>0" },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_planner_graph_finalize;
  walked_signal = g_signal_new ("walked", GW_TYPE_PLANNER_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GtkShortcut) shortcut =
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (commands[i].keys),
                            gtk_named_action_new (commands[i].action));

      gtk_widget_class_install_action (widget_class, commands[i].action, NULL, activate);
      gtk_widget_class_add_shortcut (widget_class, shortcut);
    }

  g_type_ensure (GW_TYPE_PLANNER_CANVAS);
  g_type_ensure (GW_TYPE_PLANNER_STEPS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/planner/gw-planner-graph.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPlannerGraph, canvas);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerGraph, steps);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerGraph, heading);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerGraph, status);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerGraph, facts_popover);
  gtk_widget_class_bind_template_child (widget_class, GwPlannerGraph, facts);
  gtk_widget_class_bind_template_callback (widget_class, show_facts);
}

static void
gw_planner_graph_init (GwPlannerGraph *self)
{
  self->walk = g_object_new (GW_TYPE_PLANNER_WALK, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_planner_canvas_follow (self->canvas, self->walk);
  gw_planner_steps_follow (self->steps, self->walk, self->canvas);
  g_signal_connect_object (self->walk, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->walk, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  on_changed (self);
}
