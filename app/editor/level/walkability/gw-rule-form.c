#include "gw-rule-form.h"

#include <glib/gi18n-lib.h>

#include "gw-rule-suggestions.h"
#include "path/gw-layout.h"

#define ANY_EFFECT G_MAXUINT
#define WITH_SIDES (1 << GW_RULE_ENTER | 1 << GW_RULE_EXIT)
#define N_SIDES 6

static const GwChoice subjects[] = {
  { "", N_ ("Tiles and objects") },
  { "painted", N_ ("Painted tiles") },
  { "tiles", N_ ("Tiles, tile objects") },
  { "objects", N_ ("Objects") },
  { NULL },
};

static const GwChoice extents[] = {
  { "", N_ ("All of it") },
  { "true", N_ ("Collision shapes") },
  { NULL },
};

static const GwChoice owners[] = {
  { "", N_ ("It or its layer") },
  { "self", N_ ("The tile or object") },
  { "layer", N_ ("The layer") },
  { NULL },
};

static const GwChoice effects[] = {
  { "block", N_ ("Block") },
  { "free", N_ ("Free") },
  { "cost", N_ ("Set the cost") },
  { "enter", N_ ("Limit entry sides") },
  { "exit", N_ ("Limit exit sides") },
  { "fence", N_ ("Make fences") },
  { NULL },
};

static const GwChoice scopes[] = {
  { "", N_ ("Movement and sight") },
  { "movement", N_ ("Movement") },
  { "sight", N_ ("Sight") },
  { NULL },
};

#define NAMES(label, hint, attribute)                                                              \
  {                                                                                                \
    label, hint, GW_ATTRIBUTE_ID, .name = (attribute)                                              \
  }
#define CHOICE(label, attribute, list)                                                             \
  {                                                                                                \
    label, NULL, GW_ATTRIBUTE_CHOICE, .name = (attribute), .choices = (list)                       \
  }

static const struct
{
  GwAttributeSpec spec;
  int column;
  int row;
  guint effects; /* a bit for each that it serves */
} places[] = {
  { { N_ ("Effect"), NULL, GW_ATTRIBUTE_CHOICE, TRUE, "do", .choices = effects },
    0,
    0,
    ANY_EFFECT },
  { NAMES (N_ ("Only for the mover"), N_ ("Everyone"), "mover"), 1, 0, ANY_EFFECT },
  { CHOICE (N_ ("Applies to"), "affects", scopes), 0, 1, 1 << GW_RULE_BLOCK | 1 << GW_RULE_FREE },
  { { N_ ("Cost"), NULL, GW_ATTRIBUTE_NUMBER, .name = "cost", .minimum = GW_COST_MIN,
      .maximum = GW_COST_MAX },
    0,
    1,
    1 << GW_RULE_COST },
  { NAMES (N_ ("From the property"), N_ ("None"), "from"), 1, 1, 1 << GW_RULE_COST | WITH_SIDES },
  { CHOICE (N_ ("Things"), "on", subjects), 0, 3, ANY_EFFECT },
  { CHOICE (N_ ("Part"), "shapes", extents), 1, 3, ANY_EFFECT },
  { NAMES (N_ ("Layer"), N_ ("Any"), "layer"), 0, 4, ANY_EFFECT },
  { NAMES (N_ ("Class"), N_ ("Any"), "class"), 1, 4, ANY_EFFECT },
  { NAMES (N_ ("Tileset"), N_ ("Any"), "tileset"), 0, 5, ANY_EFFECT },
  { NAMES (N_ ("Tile ids"), N_ ("Any, or 0, 4-7"), "tile"), 1, 5, ANY_EFFECT },
  { NAMES (N_ ("Property"), N_ ("Any"), "property"), 0, 6, ANY_EFFECT },
  { NAMES (N_ ("Value"), N_ ("Any but false"), "value"), 1, 6, ANY_EFFECT },
  { CHOICE (N_ ("Read properties on"), "owner", owners), 0, 7, ANY_EFFECT },
  { NAMES (N_ ("Unless it has"), N_ ("No exception"), "unless"), 1, 7, ANY_EFFECT },
};

static const struct
{
  const char *word;
  const char *label;
} sides[N_SIDES] = {
  { "up", N_ ("Top") },    { "right", N_ ("Right") }, { "down", N_ ("Bottom") },
  { "left", N_ ("Left") }, { "next", N_ ("Next") },   { "previous", N_ ("Previous") },
};

struct _GwRuleForm
{
  GtkGrid parent_instance;

  GwLevelSession *session;
  const GwRule *rule;
  GwField *fields[G_N_ELEMENTS (places)];
  GtkWidget *sides_box;
  GtkCheckButton *sides[N_SIDES];
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (GwRuleForm, gw_rule_form, GTK_TYPE_GRID)

static guint edited_signal;

static const char *
get_attribute (GwRuleForm *self, GwField *field)
{
  guint i = 0;

  while (self->fields[i] != field)
    i++;
  return places[i].spec.name;
}

static void
on_changed (GwField *field, const char *value, GwRuleForm *self)
{
  if (self->rule != NULL)
    g_signal_emit (self, edited_signal, 0, get_attribute (self, field), value);
}

static void
on_side_toggled (GwRuleForm *self)
{
  g_autoptr (GString) list = g_string_new (NULL);

  if (self->showing || self->rule == NULL)
    return;

  for (guint i = 0; i < N_SIDES; i++)
    if (gtk_check_button_get_active (self->sides[i]) &&
        gtk_widget_get_visible (GTK_WIDGET (self->sides[i])))
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", sides[i].word);
  if (list->len == 0 && self->rule->from == NULL)
    g_string_append (list, "none");
  g_signal_emit (self, edited_signal, 0, "sides", list->str);
}

static void
suggest (GwField *field, gpointer data)
{
  GwRuleForm *self = data;
  const GwLevel *level = gw_level_session_get_level (self->session);

  if (level != NULL && self->rule != NULL)
    gw_rule_suggest (field, level, self->rule, get_attribute (self, field));
}

/* A rule may name a hexagon's two more sides for the sake of another map. */
static void
show_sides (GwRuleForm *self, GwSides allowed)
{
  const GwLevel *level = gw_level_session_get_level (self->session);
  GwSides shown = GW_SIDE_ALL;

  if (level == NULL || level->orientation != GW_ORIENTATION_HEXAGONAL)
    shown = GW_SQUARE_SIDES | (allowed != GW_SIDE_ALL ? allowed : 0);
  for (guint i = 0; i < N_SIDES; i++)
    {
      gtk_check_button_set_active (self->sides[i], (allowed & 1 << i) != 0);
      gtk_widget_set_visible (GTK_WIDGET (self->sides[i]), (shown & 1 << i) != 0);
    }
}

void
gw_rule_form_show (GwRuleForm *self, const GwRule *rule)
{
  self->rule = rule;
  if (rule == NULL)
    return;

  gboolean has_sides = (WITH_SIDES & 1 << rule->effect) != 0;

  self->showing = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      gw_field_set_value (self->fields[i], gw_node_get (rule->node, places[i].spec.name));
      gtk_widget_set_visible (GTK_WIDGET (self->fields[i]),
                              (places[i].effects & 1 << rule->effect) != 0);
    }
  show_sides (self, has_sides && rule->amount > 0 ? (GwSides) rule->amount : 0);
  gtk_widget_set_visible (self->sides_box, has_sides);
  self->showing = FALSE;
}

static void
gw_rule_form_dispose (GObject *object)
{
  GW_RULE_FORM (object)->rule = NULL;
  G_OBJECT_CLASS (gw_rule_form_parent_class)->dispose (object);
}

static void
gw_rule_form_class_init (GwRuleFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_rule_form_dispose;
  edited_signal = g_signal_new ("edited", GW_TYPE_RULE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
add_sides (GwRuleForm *self)
{
  static const GwCell spots[N_SIDES] = {
    { 0, 0 }, { 1, 1 }, { 1, 0 }, { 0, 1 }, { 1, 2 }, { 0, 2 }
  };

  self->sides_box = g_object_new (GTK_TYPE_GRID, "valign", GTK_ALIGN_END, NULL);
  for (guint i = 0; i < N_SIDES; i++)
    {
      self->sides[i] = GTK_CHECK_BUTTON (gtk_check_button_new_with_label (_ (sides[i].label)));
      g_signal_connect_swapped (self->sides[i], "toggled", G_CALLBACK (on_side_toggled), self);
      gtk_grid_attach (GTK_GRID (self->sides_box), GTK_WIDGET (self->sides[i]), spots[i].x,
                       spots[i].y, 1, 1);
    }
  gtk_grid_attach (GTK_GRID (self), self->sides_box, 0, 1, 1, 1);
}

static void
gw_rule_form_init (GwRuleForm *self)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", _ ("Where All of These Match"),
                                     "xalign", 0.0, "margin-top", 6, NULL);

  g_object_set (self, "column-homogeneous", TRUE, "column-spacing", 12, "row-spacing", 4, NULL);
  gtk_widget_add_css_class (heading, "heading");
  gtk_grid_attach (GTK_GRID (self), heading, 0, 2, 2, 1);
  add_sides (self);

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      GtkWidget *field = gw_field_new (&places[i].spec, GETTEXT_PACKAGE);

      self->fields[i] = GW_FIELD (field);
      if (places[i].spec.type == GW_ATTRIBUTE_ID)
        gw_field_set_suggest_func (self->fields[i], suggest, self);
      g_signal_connect (field, "changed", G_CALLBACK (on_changed), self);
      gtk_grid_attach (GTK_GRID (self), field, places[i].column, places[i].row, 1, 1);
    }
}

GwRuleForm *
gw_rule_form_new (GwLevelSession *session)
{
  GwRuleForm *self = g_object_new (GW_TYPE_RULE_FORM, NULL);

  self->session = session;
  return self;
}
