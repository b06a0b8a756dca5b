#include "behaviour/gw-traits.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "plugin/gw-registry.h"
#include "world/gw-world-input.h"
#include "world/gw-world-private.h"

#define LIST_TYPE "a(sddad)"
#define SAVED_TYPE "(u" LIST_TYPE ")"

struct GwTraits
{
  GArray *list; /* of GwTrait, with interned names */
  guint generation;
  guint revision;
};

/* A program whose plugin offers a list. */
typedef struct
{
  const GwProgram *program;
  const GwTraitTable *table;
  guint count;
} Offer;

guint
gw_agent_get_n_traits (const GwAgent *agent)
{
  return agent->traits != NULL ? agent->traits->list->len : 0;
}

const GwTrait *
gw_agent_get_trait (const GwAgent *agent, guint index)
{
  g_return_val_if_fail (index < gw_agent_get_n_traits (agent), NULL);

  return &g_array_index (agent->traits->list, GwTrait, index);
}

const GwTrait *
gw_agent_find_trait (const GwAgent *agent, const char *name)
{
  for (guint i = 0; i < gw_agent_get_n_traits (agent); i++)
    if (g_str_equal (gw_agent_get_trait (agent, i)->name, name))
      return gw_agent_get_trait (agent, i);
  return NULL;
}

guint
gw_agent_get_generation (const GwAgent *agent)
{
  return agent->traits != NULL ? agent->traits->generation : 0;
}

guint
gw_agent_get_traits_revision (const GwAgent *agent)
{
  return agent->traits != NULL ? agent->traits->revision : 0;
}

/* ---- What a name stands for ---- */

static const GwTraitTable *
get_table (const GwProgram *program)
{
  return gw_plugin_get_table (gw_document_find_plugin (program->document, NULL), GW_TRAIT_TABLE,
                              GW_TRAIT_REVISION);
}

static void
gather_offers (const GwProgram *program, GHashTable *seen, GArray *offers)
{
  const GwTraitTable *table;

  if (program == NULL || !g_hash_table_add (seen, program->root))
    return;

  table = get_table (program);
  if (table != NULL)
    g_array_append_vals (offers, &(Offer){ program, table, table->get_count (program->data) }, 1);
  for (guint i = 0; i < program->calls->len; i++)
    gather_offers (((const GwCall *) program->calls->pdata[i])->program, seen, offers);
}

/* The Offers of a behaviour and of those that it runs, each file once. */
static GArray *
list_offers (const GwProgram *program)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (Offer));

  gather_offers (program, seen, offers);
  return offers;
}

const double *
gw_instance_get_own_numbers (const GwInstance *instance)
{
  const GwAgent *agent = instance->frame.agent;
  const GwTraitTable *table = agent->traits != NULL ? get_table (instance->program) : NULL;
  const GwTrait *trait = table != NULL ? gw_agent_find_trait (agent, table->name) : NULL;
  g_autoptr (GArray) offers = trait != NULL ? list_offers (agent->program) : NULL;
  gssize start = -1;
  gsize total = 0;

  for (guint i = 0; offers != NULL && i < offers->len; i++)
    {
      const Offer *offer = &g_array_index (offers, Offer, i);

      if (offer->program->root == instance->program->root)
        start = (gssize) total;
      if (g_str_equal (offer->table->name, table->name))
        total += offer->count;
    }
  return start >= 0 && total == trait->count ? trait->values + start : NULL;
}

static const GwBodyProperty *
find_number_property (const char *name)
{
  const GwBodyProperty *property = gw_body_find_property (name);

  return property != NULL && property->kind == GW_BODY_NUMBER && g_str_equal (property->name, name)
             ? property
             : NULL;
}

static const GwBodyProperty *
find_body_number (const GwAgent *agent, const char *name)
{
  return agent->body != NULL ? find_number_property (name) : NULL;
}

static gboolean
is_own_number (const GwVariable *variable)
{
  return variable->initial.type == GW_TYPE_NUMBER && !variable->shared;
}

static void
refuse_name (const GwProgram *program,
             gboolean has_body,
             const GArray *offers,
             const char *name,
             GError **error)
{
  GwSpelling spelling = { name };
  guint n_properties;
  const GwBodyProperty *properties = gw_body_list_properties (&n_properties);
  g_autofree char *message = NULL;

  for (guint i = 0; i < program->variables->len; i++)
    if (is_own_number (program->variables->pdata[i]))
      gw_spelling_offer (&spelling, ((const GwVariable *) program->variables->pdata[i])->name);
  for (guint i = 0; i < n_properties; i++)
    if (has_body && properties[i].kind == GW_BODY_NUMBER)
      gw_spelling_offer (&spelling, properties[i].name);
  for (guint i = 0; i < offers->len; i++)
    gw_spelling_offer (&spelling, g_array_index (offers, Offer, i).table->name);

  message = gw_spelling_explain (&spelling, _ ("the agent has no number “%s” of its own"), name);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, message);
}

gboolean
gw_program_check_trait (const GwProgram *program, const char *name, GError **error)
{
  g_autoptr (GArray) offers = list_offers (program);
  int index = gw_program_find_variable (program, name);

  if (find_number_property (name) != NULL ||
      (index >= 0 && is_own_number (program->variables->pdata[index])))
    return TRUE;
  for (guint i = 0; i < offers->len; i++)
    if (g_str_equal (g_array_index (offers, Offer, i).table->name, name))
      return TRUE;

  refuse_name (program, TRUE, offers, name, error);
  return FALSE;
}

static gboolean
read_single (const GwAgent *agent, const char *name, double *number)
{
  const GwBodyProperty *property = find_body_number (agent, name);
  int index = gw_program_find_variable (agent->program, name);

  if (property != NULL)
    *number = gw_body_get_value (agent->body, property).as.number;
  else if (index >= 0 && is_own_number (agent->program->variables->pdata[index]))
    *number = agent->variables[index].as.number;
  else
    return FALSE;
  return TRUE;
}

GArray *
gw_agent_read_numbers (const GwAgent *agent, const char *name, GError **error)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) offers = NULL;
  double single;

  if (read_single (agent, name, &single))
    return g_array_append_val (g_steal_pointer (&numbers), single);

  offers = list_offers (agent->program);
  for (guint i = 0; i < offers->len; i++)
    {
      const Offer *offer = &g_array_index (offers, Offer, i);
      guint start = numbers->len;

      if (offer->count == 0 || !g_str_equal (offer->table->name, name))
        continue;
      g_array_set_size (numbers, start + offer->count);
      offer->table->read (offer->program->data, &g_array_index (numbers, double, start));
    }
  if (numbers->len > 0)
    return g_steal_pointer (&numbers);

  refuse_name (agent->program, agent->body != NULL, offers, name, error);
  return NULL;
}

/* ---- Keeping them ---- */

static void
clear_trait (gpointer trait)
{
  g_free ((gpointer) ((GwTrait *) trait)->values);
}

static GwTraits *
ensure_traits (GwAgent *agent)
{
  if (agent->traits == NULL)
    {
      agent->traits = g_new0 (GwTraits, 1);
      agent->traits->list = g_array_new (FALSE, FALSE, sizeof (GwTrait));
      g_array_set_clear_func (agent->traits->list, clear_trait);
    }
  return agent->traits;
}

void
gw_agent_free_traits (GwAgent *agent)
{
  if (agent->traits != NULL)
    g_array_unref (agent->traits->list);
  g_clear_pointer (&agent->traits, g_free);
}

static gboolean
has_range (const GwTrait *trait)
{
  return isfinite (trait->high - trait->low) && trait->low <= trait->high;
}

/* `trait` may be the agent's own. */
static const GwTrait *
keep (GwAgent *agent, const GwTrait *trait)
{
  GwTraits *traits = ensure_traits (agent);
  GwTrait *former = (GwTrait *) gw_agent_find_trait (agent, trait->name);
  double *values = g_new (double, trait->count);
  GwTrait copy = { gw_context_intern (gw_agent_get_context (agent), trait->name), trait->low,
                   trait->high, trait->count, values };

  /* NaN becomes the lowest. */
  for (guint i = 0; i < copy.count; i++)
    values[i] = trait->values[i] > copy.low ? MIN (trait->values[i], copy.high) : copy.low;
  traits->revision++;
  if (former == NULL)
    {
      g_array_append_val (traits->list, copy);
      return gw_agent_get_trait (agent, traits->list->len - 1);
    }
  clear_trait (former);
  *former = copy;
  return former;
}

static gboolean
check_fit (const GwAgent *agent, const GwTrait *trait, GError **error)
{
  const GwBodyProperty *property = find_body_number (agent, trait->name);
  g_autoptr (GArray) replaced = gw_agent_read_numbers (agent, trait->name, error);
  GwValue low = gw_value_number (trait->low);
  GwValue high = gw_value_number (trait->high);

  if (replaced == NULL)
    return FALSE;
  if (!has_range (trait))
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("the range of “%s” must be two finite numbers, the lower first"), trait->name);
  else if (replaced->len != trait->count)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("the length of “%s” is %u, not %u"),
                 trait->name, replaced->len, trait->count);
  else
    return property == NULL || (gw_body_property_check (property, &low, error) &&
                                gw_body_property_check (property, &high, error));
  return FALSE;
}

gboolean
gw_agent_set_trait (GwAgent *agent, const GwTrait *trait, GError **error)
{
  GwInput input = { GW_INPUT_VARIABLE, agent->object };
  double present;

  if (!check_fit (agent, trait, error))
    return FALSE;

  trait = keep (agent, trait);
  input.name = trait->name;
  input.value = gw_value_number (trait->values[0]);
  if (find_body_number (agent, trait->name) != NULL)
    gw_world_apply (agent->world, &input, NULL);
  else if (read_single (agent, trait->name, &present))
    gw_agent_set_variable (agent, trait->name, &input.value, NULL);
  return TRUE;
}

/* ---- As variants ---- */

static GVariant *
pack (guint generation, const GwTrait *traits, guint n_traits)
{
  GVariantBuilder list;

  g_variant_builder_init (&list, G_VARIANT_TYPE (LIST_TYPE));
  for (guint i = 0; i < n_traits; i++)
    g_variant_builder_add (&list, "(sdd@ad)", traits[i].name, traits[i].low, traits[i].high,
                           g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, traits[i].values,
                                                      traits[i].count, sizeof (double)));
  return g_variant_new (SAVED_TYPE, generation, &list);
}

static void
unpack (GwAgent *agent, GVariant *packed, gboolean sets_numbers)
{
  g_autoptr (GVariantIter) list = NULL;
  GVariant *values;
  GwTrait trait;

  g_variant_get (packed, SAVED_TYPE, &ensure_traits (agent)->generation, &list);
  while (g_variant_iter_loop (list, "(&sdd@ad)", &trait.name, &trait.low, &trait.high, &values))
    {
      gsize count;

      trait.values = g_variant_get_fixed_array (values, &count, sizeof (double));
      trait.count = (guint) count;
      if (sets_numbers)
        gw_agent_set_trait (agent, &trait, NULL);
      else if (count > 0 && has_range (&trait))
        keep (agent, &trait);
    }
}

GVariant *
gw_agent_save_traits (const GwAgent *agent)
{
  const GwTraits *traits = agent->traits;

  return traits != NULL
             ? pack (traits->generation, (const GwTrait *) traits->list->data, traits->list->len)
             : NULL;
}

void
gw_agent_restore_traits (GwAgent *agent, GVariant *saved)
{
  gw_agent_free_traits (agent);
  if (g_variant_is_of_type (saved, G_VARIANT_TYPE (SAVED_TYPE)))
    unpack (agent, saved, FALSE);
}

GVariant *
gw_offspring_pack (const GwOffspring *offspring)
{
  return g_variant_ref_sink (g_variant_new (
      "(@" SAVED_TYPE "m@a{sv})",
      pack (offspring->generation, offspring->traits, offspring->n_traits), offspring->variables));
}

void
gw_agent_take_birthright (GwAgent *agent, GVariant *birthright)
{
  g_autoptr (GVariant) traits = NULL;
  g_autoptr (GVariantIter) variables = NULL;
  const char *name;
  GVariant *stored;

  g_variant_get (birthright, "(@" SAVED_TYPE "ma{sv})", &traits, &variables);
  unpack (agent, traits, TRUE);
  while (variables != NULL && g_variant_iter_loop (variables, "{&sv}", &name, &stored))
    {
      GwValue value = gw_value_from_variant (gw_agent_get_context (agent), stored);

      gw_agent_set_variable (agent, name, &value, NULL);
    }
}
