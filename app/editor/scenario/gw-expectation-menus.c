#include "editor/scenario/gw-expectation-menus.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "behaviour/gw-program.h"
#include "kit/gw-labels.h"
#include "kit/why/gw-debugger.h"
#include "plugin/gw-described.h"
#include "scenario/gw-cast.h"
#include "scenario/gw-scenario-objects.h"

/* How far a number or a place may be from what is shown, so that a small change fails no test. */
#define NUMBER_LEEWAY "0.01"
#define PLACE_LEEWAY "1"
#define MAX_STATES 4

typedef struct
{
  GwWorkspace *workspace;
  GwWorld *world;
  GwObjectId object; /* 0 for the level */
  guint64 tick;
  GMenu *section;
} Offer;

GwExpectation
gw_expectation_from_target (GVariant *target, guint64 *tick)
{
  GwExpectation expectation = { 0 };
  int when, who, what;

  g_variant_get (target, "(tiddi&si&s)", tick, &when, &expectation.seconds, &expectation.from, &who,
                 &expectation.subject, &what, &expectation.text);
  expectation.when = CLAMP (when, GW_WHEN_WITHIN, GW_WHEN_NEVER);
  expectation.who = CLAMP (who, GW_WHO_LEVEL, GW_WHO_EVERY);
  expectation.what = CLAMP (what, GW_WHAT_STATE, GW_WHAT_REACH);
  return expectation;
}

static Offer
offer_begin (GwWorkspace *workspace, GwObjectId object)
{
  GwWorld *world = gw_workspace_get_world (workspace);

  return (Offer){ workspace, world, object, gw_world_get_ticks (world), g_menu_new () };
}

static void
offer_end (Offer *offer, GMenu *menu)
{
  if (g_menu_model_get_n_items (G_MENU_MODEL (offer->section)) > 0 &&
      gw_preview_get_playback (gw_workspace_get_preview (offer->workspace)) == NULL)
    g_menu_append_section (menu, _ ("Expect in a Scenario"), G_MENU_MODEL (offer->section));
  g_object_unref (offer->section);
}

static double
to_seconds (const Offer *offer, guint64 tick)
{
  return gw_ticks_to_seconds (tick, gw_world_get_tick_rate (offer->world));
}

/* A deadline is the next whole second, so that a small change of pace fails no test. */
static void
add_from (Offer *offer, GwWhen when, double from, GwWhat what, const char *text)
{
  g_autofree char *subject = gw_scenario_name_object (offer->world, offer->object);
  double now = to_seconds (offer, offer->tick);
  GwExpectation expectation = { .when = when,
                                .seconds = when == GW_WHEN_WITHIN ? floor (now - from) + 1 : now,
                                .from = from,
                                .who = offer->object != 0 ? GW_WHO_OBJECT : GW_WHO_LEVEL,
                                .subject = subject,
                                .what = what,
                                .text = text };
  g_autofree char *sentence = gw_expectation_describe (&expectation);

  gw_menu_append_plain (offer->section, sentence, "win.expect",
                        g_variant_new (GW_EXPECT_TARGET, offer->tick, when, expectation.seconds,
                                       from, expectation.who, subject, what, text));
}

static void
add (Offer *offer, GwWhen when, GwWhat what, const char *text)
{
  add_from (offer, when, 0, what, text);
}

static gboolean
band_has (const GwBand *band, const char *state)
{
  g_autofree char *all = g_strconcat (", ", band->label != NULL ? band->label : "", ", ",
                                      band->inner != NULL ? band->inner : "", ", ", NULL);
  g_autofree char *one = g_strconcat (", ", state, ", ", NULL);

  return strstr (all, one) != NULL;
}

/* The wait begins when the agent last left that state, or an earlier stay would meet it. */
static void
add_arrival (Offer *offer, const char *state)
{
  GwJournal *journal = gw_debugger_get_journal (gw_workspace_get_debugger (offer->workspace));
  guint n_bands;
  const GwBand *bands = gw_journal_get_bands (journal, offer->object, &n_bands);
  int index = gw_journal_find_band (journal, offer->object, offer->tick);
  Offer arrival = *offer;
  double from = 0;

  for (; index >= 0 && band_has (&bands[index], state); index--)
    arrival.tick = bands[index].start;
  for (int later = index; index >= 0 && from == 0; index--)
    if (index < later && band_has (&bands[index], state))
      from = to_seconds (offer, bands[index + 1].start);
  if (ceil (from) <= to_seconds (offer, arrival.tick))
    from = ceil (from);
  add_from (&arrival, GW_WHEN_WITHIN, from, GW_WHAT_STATE, state);
}

/* `names` are parted by commas, or NULL. A band also shows nodes that have no name to expect. */
static void
add_states (Offer *offer, const char *names)
{
  g_auto (GStrv) states = g_strsplit (names != NULL ? names : "", ", ", -1);
  GwCast cast = { .world = offer->world, .object = offer->object };

  for (guint i = 0; i < MAX_STATES && states[i] != NULL; i++)
    {
      if (!gw_cast_check_state (&cast, states[i], NULL))
        continue;
      add_arrival (offer, states[i]);
      add (offer, GW_WHEN_NEVER, GW_WHAT_STATE, states[i]);
    }
}

static void
add_band (Offer *offer)
{
  GwJournal *journal = gw_debugger_get_journal (gw_workspace_get_debugger (offer->workspace));
  guint n_bands;
  const GwBand *bands = gw_journal_get_bands (journal, offer->object, &n_bands);
  int index = gw_journal_find_band (journal, offer->object, offer->tick);

  if (index < 0)
    return;
  add_states (offer, bands[index].label);
  add_states (offer, bands[index].inner);
}

void
gw_offer_band_expectations (GwWorkspace *workspace, GwObjectId object, guint64 tick, GMenu *menu)
{
  if (gw_workspace_get_world (workspace) == NULL)
    return;

  Offer offer = offer_begin (workspace, object);

  offer.tick = tick;
  add_band (&offer);
  offer_end (&offer, menu);
}

void
gw_offer_node_expectations (GwWorkspace *workspace, GwNode *node, GMenu *menu)
{
  GwAgent *agent = gw_workspace_get_watched_agent (workspace);
  const GwDescription *description = gw_document_get_description (gw_node_get_document (node));
  const GwKindSpec *kind = gw_description_find_kind (description, node);

  if (agent == NULL || kind == NULL || kind == &gw_note_kind || kind->role != GW_ROLE_NODE ||
      !gw_program_uses (gw_instance_get_program (gw_agent_get_instance (agent)),
                        gw_node_get_document (node)))
    return;

  Offer offer =
      offer_begin (workspace, gw_preview_get_watched (gw_workspace_get_preview (workspace)));
  g_autofree char *address = gw_node_get_address (node);
  const char *label = gw_described_get_id (description, node);

  if (label == NULL)
    label = gw_described_get_title (description, node);
  if (label == NULL)
    label = address;
  add_arrival (&offer, label);
  add (&offer, GW_WHEN_AT, GW_WHAT_STATE, label);
  add (&offer, GW_WHEN_NEVER, GW_WHAT_STATE, label);
  offer_end (&offer, menu);
}

static char *
spell_rounded (double number, double unit)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (gw_format_number (text, round (number / unit) / round (1 / unit)));
}

static char *
spell_point (GwPoint point)
{
  g_autofree char *x = spell_rounded (point.x, 0.1);
  g_autofree char *y = spell_rounded (point.y, 0.1);

  return g_strdup_printf ("point(%s, %s)", x, y);
}

static char *
spell_reference (const GwWorld *world, const char *name, GwObjectId object)
{
  const char *called = gw_world_get_name (world, object);

  if (object == 0 || called == NULL || gw_world_find_object (world, called) != object)
    return g_strdup_printf ("%s %s nobody", name, object == 0 ? "==" : "!=");

  GwValue text = gw_value_string (called);
  g_autofree char *quoted = gw_expr_is_name (called) ? g_strdup (called) : gw_expr_quote (&text);

  return g_strdup_printf ("%s == %s", name, quoted);
}

/* A condition that holds while the variable has about that value. */
static char *
spell_likeness (const GwWorld *world, const char *name, const GwValue *value)
{
  g_autofree char *text = NULL;

  switch (value->type)
    {
    case GW_TYPE_OBJECT:
      return spell_reference (world, name, value->as.object);
    case GW_TYPE_POINT:
      text = spell_point (value->as.point);
      return g_strdup_printf ("distance(%s, %s) < " PLACE_LEEWAY, name, text);
    case GW_TYPE_NUMBER:
      text = spell_rounded (value->as.number, 0.01);
      if (g_ascii_strtod (text, NULL) != value->as.number)
        return g_strdup_printf ("abs(%s - %s) < " NUMBER_LEEWAY, name, text);
      return g_strdup_printf ("%s == %s", name, text);
    default:
      text = gw_expr_quote (value);
      return g_strdup_printf ("%s == %s", name, text);
    }
}

/* Only the sentence about this moment says "not", so that none is a double negative. */
static void
add_boolean (Offer *offer, const char *name, gboolean is_true)
{
  g_autofree char *now = g_strconcat (is_true ? "" : "not ", name, NULL);

  add (offer, GW_WHEN_AT, GW_WHAT_CONDITION, now);
  if (is_true)
    {
      add (offer, GW_WHEN_WITHIN, GW_WHAT_CONDITION, name);
      add (offer, GW_WHEN_ALWAYS, GW_WHAT_CONDITION, name);
    }
  add (offer, GW_WHEN_NEVER, GW_WHAT_CONDITION, name);
  add (offer, GW_WHEN_AT_END, GW_WHAT_CONDITION, name);
}

static void
add_variable (Offer *offer, const char *name, const GwValue *value)
{
  if (value->type == GW_TYPE_DATA ||
      (value->type == GW_TYPE_NUMBER && !isfinite (value->as.number)))
    return;
  if (value->type == GW_TYPE_BOOLEAN)
    {
      add_boolean (offer, name, value->as.boolean);
      return;
    }

  g_autofree char *likeness = spell_likeness (offer->world, name, value);

  add (offer, GW_WHEN_AT, GW_WHAT_CONDITION, likeness);
  add (offer, GW_WHEN_WITHIN, GW_WHAT_CONDITION, likeness);
  if (value->type == GW_TYPE_NUMBER)
    {
      g_autofree char *floor_text = spell_rounded (floor (value->as.number * 100) / 100, 0.01);
      g_autofree char *lower = g_strdup_printf ("%s < %s", name, floor_text);
      g_autofree char *spent = g_strdup_printf ("%s <= 0", name);

      add (offer, GW_WHEN_NEVER, GW_WHAT_CONDITION, lower);
      if (value->as.number > 0)
        add (offer, GW_WHEN_NEVER, GW_WHAT_CONDITION, spent);
    }
  else
    {
      add (offer, GW_WHEN_ALWAYS, GW_WHAT_CONDITION, likeness);
      add (offer, GW_WHEN_NEVER, GW_WHAT_CONDITION, likeness);
    }
}

static void
add_place (Offer *offer)
{
  GwPoint place;

  if (!gw_world_get_position (offer->world, offer->object, &place))
    return;

  g_autofree char *point = spell_point (place);
  g_autofree char *near = g_strdup_printf ("distance(%s) < " PLACE_LEEWAY, point);

  add (offer, GW_WHEN_AT, GW_WHAT_CONDITION, near);
}

void
gw_offer_value_expectations (GwWorkspace *workspace, const GwLiveValue *live, GMenu *menu)
{
  GwWorld *world = gw_workspace_get_world (workspace);
  GwValue value;

  if (world == NULL || !gw_live_value_get (live, world, &value))
    return;

  Offer offer = offer_begin (workspace, live->object);

  if (live->kind == GW_LIVE_VARIABLE || live->kind == GW_LIVE_SHARED)
    add_variable (&offer, live->name, &value);
  else if (live->kind == GW_LIVE_PLACE && gw_world_get_agent (world, live->object) != NULL)
    add_place (&offer);
  offer_end (&offer, menu);
}

void
gw_offer_object_expectations (GwWorkspace *workspace, GwObjectId object, GMenu *menu)
{
  GwWorld *world = gw_workspace_get_world (workspace);

  if (world == NULL || !gw_world_has_object (world, object))
    return;

  Offer offer = offer_begin (workspace, object);
  g_autofree char *goal = gw_scenario_name_object (world, object);
  GwObjectId player = gw_world_get_player (world);
  GwObjectId watched = gw_preview_get_watched (gw_workspace_get_preview (workspace));

  if (gw_world_get_agent (world, object) != NULL)
    {
      add_band (&offer);
      add_place (&offer);
    }
  offer.object = player != 0 && player != object ? player : watched;
  if (offer.object != 0 && offer.object != object)
    add (&offer, GW_WHEN_AT, GW_WHAT_REACH, goal);
  offer_end (&offer, menu);
}
