#include "behaviour/gw-parts.h"

#include "behaviour/gw-behaviour-private.h"
#include "document/gw-originals.h"
#include "plugin/gw-described.h"

#include <glib/gi18n-lib.h>

const GPtrArray *
gw_program_get_parts (const GwProgram *program)
{
  return program->parts;
}

GPtrArray *
gw_program_list_nested (GwProgram *program)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *programs = g_ptr_array_new ();

  g_ptr_array_add (programs, program);
  for (guint i = 0; i < programs->len; i++)
    {
      const GPtrArray *calls = ((const GwProgram *) programs->pdata[i])->calls;

      for (guint j = 0; j < calls->len; j++)
        {
          const GwCall *call = calls->pdata[j];

          if (call->program != NULL && g_hash_table_add (seen, call->program))
            g_ptr_array_add (programs, call->program);
        }
    }
  return programs;
}

const GwPart *
gw_program_find_node (const GwProgram *program, const GwNode *node)
{
  for (guint i = 0; i < program->parts->len; i++)
    {
      const GwPart *part = program->parts->pdata[i];

      if (part->node == node || gw_node_get_original (part->node) == node)
        return part;
    }
  return NULL;
}

static const GwDescription *
get_description (const GwPart *part)
{
  return gw_document_get_description (gw_node_get_document (part->node));
}

static gboolean
has_role (const GwDescription *description, const GwNode *node, GwRole role)
{
  const GwKindSpec *kind = node != NULL ? gw_description_find_kind (description, node) : NULL;

  return kind != NULL && kind->role == role;
}

static GwPartKind
find_kind (const GwPart *part)
{
  const GwDescription *description = get_description (part);

  if (description->plain_text || has_role (description, part->node, GW_ROLE_ROW))
    return GW_PART_NODE;
  if (has_role (description, part->node, GW_ROLE_EDGE))
    return GW_PART_EDGE;
  if (!has_role (description, part->node, GW_ROLE_NODE))
    return GW_PART_OTHER;
  return description->layout == GW_LAYOUT_TREE &&
                 has_role (description, gw_node_get_parent (part->node), GW_ROLE_NODE)
             ? GW_PART_BRANCH
             : GW_PART_NODE;
}

/* "" if there is none. */
static const char *
get_use (const GwDescription *description, const GwNode *node, GwAttributeUse use)
{
  const GwAttributeSpec *attribute =
      gw_kind_find_use (gw_description_find_kind (description, node), use);
  const char *value = attribute != NULL ? gw_attribute_get (attribute, node) : NULL;

  return value != NULL ? value : "";
}

static const char *
name_node (const GwDescription *description, const GwNode *node)
{
  const GwKindSpec *kind = gw_description_find_kind (description, node);
  const char *title = gw_described_get_title (description, node);

  if (title != NULL)
    return title;
  return kind != NULL ? gw_description_translate (description, kind->label)
                      : gw_node_get_name (node);
}

static char *
make_caption (const GwPart *part, GwPartKind kind)
{
  const GwDescription *description = get_description (part);
  const char *other;

  if (description->plain_text)
    return g_strdup (part->label);
  if (kind == GW_PART_EDGE)
    {
      const char *source = name_node (description, gw_node_get_parent (part->node));

      other = get_use (description, part->node, GW_USE_TARGETS);
      /* Translators: a transition that leads nowhere; %s is its state. */
      return *other == '\0' ? g_strdup_printf (_ ("Within %s"), source)
                            : g_strdup_printf ("%s → %s", source, other);
    }

  other = kind == GW_PART_BRANCH ? get_use (description, part->node, GW_USE_BRANCH) : "";
  return g_strconcat (other, *other != '\0' ? " → " : "", name_node (description, part->node),
                      NULL);
}

static void
add_triggers (GString *text, const GwPart *part)
{
  const GwDescription *description = get_description (part);
  const char *separator = ": ";

  GW_FOR_EACH_ATTRIBUTE (attribute, gw_description_find_kind (description, part->node))
    {
      const char *value = gw_attribute_get (attribute, part->node);

      if (value == NULL ||
          (attribute->type != GW_ATTRIBUTE_EVENT && attribute->type != GW_ATTRIBUTE_CONDITION))
        continue;
      g_string_append_printf (text, attribute->type == GW_ATTRIBUTE_EVENT ? "%s%s" : "%s[%s]",
                              separator, value);
      separator = " ";
    }
}

static const char *
intern_line (const GwPart *part, char *text)
{
  return gw_context_intern (gw_document_get_context (gw_node_get_document (part->node)),
                            g_strdelimit (text, "\r\n\t", ' '));
}

/* Only tools ask, so compiling does not pay for it. */
static const GwKeptPart *
describe (const GwPart *part)
{
  GwKeptPart *kept = (GwKeptPart *) part;
  g_autofree char *caption = NULL;
  g_autofree char *name = NULL;
  g_autoptr (GString) text = NULL;

  if (G_LIKELY (kept->caption != NULL))
    return kept;

  kept->kind = find_kind (part);
  caption = make_caption (part, kept->kind);
  text = g_string_new (caption);
  if (kept->kind == GW_PART_EDGE)
    add_triggers (text, part);
  kept->caption = intern_line (part, caption);
  name = g_strdup (kept->kind == GW_PART_BRANCH ? name_node (get_description (part), part->node)
                                                : caption);
  kept->name = intern_line (part, name);
  kept->long_caption = intern_line (part, text->str);
  return kept;
}

GwPartKind
gw_part_get_kind (const GwPart *part)
{
  return describe (part)->is_exempt ? GW_PART_OTHER : describe (part)->kind;
}

const char *
gw_part_get_name (const GwPart *part)
{
  return describe (part)->name;
}

const char *
gw_part_get_caption (const GwPart *part)
{
  return describe (part)->caption;
}

const char *
gw_part_get_long_caption (const GwPart *part)
{
  return describe (part)->long_caption;
}
