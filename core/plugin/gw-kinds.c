/* Kinds that depend on the document. */

#include "document/gw-document-private.h"
#include "plugin/gw-described.h"
#include "project/gw-context-private.h"

#define PRIME 1099511628211U

/* Changes with the document, and with any that it may draw on. */
static guint64
sum_revisions (const GwDocument *document)
{
  const GwContext *context = document->context;
  guint64 sum = document->revision;

  if (context->project != NULL)
    sum = sum * PRIME + (guintptr) context->project + context->project->revision;
  for (guint i = 0; i < context->documents->len; i++)
    {
      const GwDocument *other = context->documents->pdata[i];

      sum = sum * PRIME + (guintptr) other + other->tree_revision;
    }
  return sum;
}

static gpointer
get_survey (const GwKindSource *source, GwDocument *document)
{
  if (document->survey == NULL || document->surveyed_at != sum_revisions (document))
    {
      g_clear_pointer (&document->survey, document->free_survey);
      document->survey = source->survey (document);
      document->free_survey = source->free_survey;
      document->surveyed_at = sum_revisions (document);
    }
  return document->survey;
}

const GwKindSpec *
gw_kind_source_find (const GwKindSource *source, const GwNode *node)
{
  return source->find (get_survey (source, node->document), node);
}

GPtrArray *
gw_described_list_kinds (const GwDescription *description, GwDocument *document)
{
  GPtrArray *kinds = g_ptr_array_new ();

  if (description->source != NULL)
    description->source->list (get_survey (description->source, document), kinds);
  else
    for (const GwKindSpec *kind = description->kinds; kind->element != NULL; kind++)
      g_ptr_array_add (kinds, (gpointer) kind);
  return kinds;
}

typedef struct
{
  GwContext *context;
  GByteArray *key;
} Keeper;

#define NOTE(keeper, field)                                                                        \
  g_byte_array_append ((keeper)->key, (const guint8 *) &(field), sizeof (field))

static void
keep_text (Keeper *keeper, const char **text)
{
  if (*text != NULL)
    *text = gw_context_intern (keeper->context, *text);
  NOTE (keeper, *text);
}

static void
keep_attribute (Keeper *keeper, GwAttributeSpec *attribute)
{
  const char **texts[] = { &attribute->label,         &attribute->hint,       &attribute->name,
                           &attribute->path,          &attribute->prefix,     &attribute->suffix,
                           &attribute->default_value, &attribute->first_value };
  guint numbers[] = { attribute->type, attribute->required,    attribute->use,
                      attribute->rare, attribute->keeps_empty, attribute->value_type,
                      attribute->takes };
  gconstpointer choices = attribute->choices;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    keep_text (keeper, texts[i]);
  NOTE (keeper, numbers);
  NOTE (keeper, attribute->minimum);
  NOTE (keeper, attribute->maximum);
  NOTE (keeper, choices);
}

static void
free_kind (gpointer data)
{
  GwKindSpec *kind = data;

  g_free ((gpointer) kind->attributes);
  g_free (kind);
}

const GwKindSpec *
gw_context_keep_kind (GwContext *context, const GwKindSpec *kind)
{
  g_autoptr (GArray) attributes = g_array_new (TRUE, TRUE, sizeof (GwAttributeSpec));
  g_autoptr (GBytes) key = NULL;
  Keeper keeper = { context, g_byte_array_new () };
  GwKindSpec copy = *kind;
  const char **texts[] = { &copy.element, &copy.label,  &copy.hint,
                           &copy.symbol,  &copy.family, &copy.group };
  guint numbers[] = { kind->role, kind->shape, kind->max_child_nodes };
  gconstpointer lists[] = { kind->children, kind->branches };
  GwKindSpec *kept;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    keep_text (&keeper, texts[i]);
  NOTE (&keeper, numbers);
  NOTE (&keeper, lists);
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    {
      g_array_append_vals (attributes, attribute, 1);
      keep_attribute (&keeper, &g_array_index (attributes, GwAttributeSpec, attributes->len - 1));
    }
  key = g_byte_array_free_to_bytes (keeper.key);

  if (context->kinds == NULL)
    context->kinds = g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                            (GDestroyNotify) g_bytes_unref, free_kind);
  kept = g_hash_table_lookup (context->kinds, key);
  if (kept != NULL)
    return kept;

  kept = g_memdup2 (&copy, sizeof copy);
  kept->attributes = (gpointer) g_array_free (g_steal_pointer (&attributes), FALSE);
  g_hash_table_insert (context->kinds, g_steal_pointer (&key), kept);
  return kept;
}
