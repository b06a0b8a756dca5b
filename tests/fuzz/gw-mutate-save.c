/* Changes to the values in a save, which is then sealed again. */

#include "gw-mutate.h"

#include <string.h>

#include "recorder/gw-tape-format.h"
#include "world/gw-world-save.h"

static const GwEnvelope agent_envelope = { "GwAgent\x1a", 1, "(usmsv)" };
static const GwEnvelope group_envelope = { "GwGroup\x1a", 1, "(ua{sv})" };

/* NULL if it is no save. */
static GVariant *
open_save (const char *bytes, gsize size, const GwEnvelope **kind)
{
  const GwEnvelope *kinds[] = { &gw_world_envelope, &gw_tape_envelope, &agent_envelope,
                                &group_envelope };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (size >= sizeof (GwSaveHeader) && g_str_has_prefix (bytes, kinds[i]->magic))
      {
        g_autoptr (GBytes) content =
            g_bytes_new (bytes + sizeof (GwSaveHeader), size - sizeof (GwSaveHeader));

        *kind = kinds[i];
        return gw_variant_swap_if_big_endian (
            g_variant_new_from_bytes (G_VARIANT_TYPE (kinds[i]->type), content, FALSE));
      }
  return NULL;
}

static void
learn_variant (GwMutator *self, GVariant *variant)
{
  if (g_variant_is_of_type (variant, G_VARIANT_TYPE_STRING))
    gw_lexicon_add (self->words, "", g_variant_get_string (variant, NULL));
  for (gsize i = 0; g_variant_is_container (variant) && i < g_variant_n_children (variant); i++)
    {
      g_autoptr (GVariant) child = g_variant_get_child_value (variant, i);
      g_autofree char *text = g_variant_print (child, TRUE);

      gw_lexicon_add (self->values, g_variant_get_type_string (child), text);
      learn_variant (self, child);
    }
}

void
gw_mutator_learn_save (GwMutator *self, GBytes *bytes)
{
  const GwEnvelope *kind;
  g_autoptr (GVariant) content =
      open_save (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &kind);

  g_assert_true (g_variant_is_normal_form (content));
  learn_variant (self, content);
}

/* Each of these gives a floating variant of the type that it was given. */

static GVariant *mutate (GwMutator *self, GVariant *variant);

static GVariant *
mutate_number (GwMutator *self, GVariant *variant)
{
  const char *text = gw_mutator_pick_number (self);
  guint64 whole = GUINT64_TO_LE (g_ascii_strtoull (text, NULL, 10));
  g_autoptr (GBytes) bytes = g_bytes_new (&whole, g_variant_get_size (variant));

  if (g_variant_is_of_type (variant, G_VARIANT_TYPE_BOOLEAN))
    return g_variant_new_boolean (!g_variant_get_boolean (variant));
  if (g_variant_is_of_type (variant, G_VARIANT_TYPE_DOUBLE))
    return g_variant_new_double (g_ascii_strtod (text, NULL));
  return g_variant_new_from_bytes (g_variant_get_type (variant), bytes, FALSE);
}

static GVariant *
mutate_string (GwMutator *self, GVariant *variant)
{
  g_autoptr (GString) text = g_string_new (g_variant_get_string (variant, NULL));

  gw_mutate_text (self, text, text);
  return g_variant_new_take_string (g_utf8_make_valid (text->str, -1));
}

static GVariant *
mutate_byte_array (GwMutator *self, GVariant *variant)
{
  g_autoptr (GString) bytes =
      g_string_new_len (g_variant_get_data (variant), (gssize) g_variant_get_size (variant));

  gw_mutate_bytes (bytes);
  return g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, bytes->str, bytes->len, 1);
}

/* The larger a child, the likelier. */
static gsize
pick_child (GwMutator *self, GVariant *variant)
{
  gsize picked = 0;
  gsize total = 0;

  for (gsize i = 0; i < g_variant_n_children (variant); i++)
    {
      g_autoptr (GVariant) child = g_variant_get_child_value (variant, i);
      gsize weight = g_variant_get_size (child) + 8;

      total += weight;
      if (gw_mutator_roll (self, total) < weight)
        picked = i;
    }
  return picked;
}

static GVariant *
mutate_container (GwMutator *self, GVariant *variant)
{
  gboolean is_array = g_variant_is_of_type (variant, G_VARIANT_TYPE_ARRAY);
  guint roll = gw_mutator_roll (self, 10);
  gboolean drops = is_array && roll == 0;
  gboolean doubles = is_array && roll == 1;
  gsize picked = pick_child (self, variant);
  GVariantBuilder builder;

  g_variant_builder_init (&builder, g_variant_get_type (variant));
  for (gsize i = 0; i < g_variant_n_children (variant); i++)
    {
      g_autoptr (GVariant) child = g_variant_get_child_value (variant, i);

      if (i != picked || doubles)
        g_variant_builder_add_value (&builder, child);
      if (i == picked && !drops)
        g_variant_builder_add_value (&builder, mutate (self, child));
    }
  return g_variant_builder_end (&builder);
}

static GVariant *
mutate (GwMutator *self, GVariant *variant)
{
  const char *known =
      gw_lexicon_pick (self->values, g_variant_get_type_string (variant), self->rand);

  if (known != NULL && gw_mutator_roll (self, g_variant_is_container (variant) ? 16 : 3) == 0)
    {
      g_autoptr (GVariant) other = g_variant_parse (NULL, known, NULL, NULL, NULL);
      g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (other);

      return g_variant_new_from_bytes (g_variant_get_type (other), bytes, FALSE);
    }
  if (g_variant_is_of_type (variant, G_VARIANT_TYPE_STRING))
    return mutate_string (self, variant);
  if (g_variant_is_of_type (variant, G_VARIANT_TYPE_BYTESTRING))
    return mutate_byte_array (self, variant);
  return g_variant_is_container (variant) ? mutate_container (self, variant)
                                          : mutate_number (self, variant);
}

void
gw_mutate_save (GwMutator *self, GString *save)
{
  const GwEnvelope *kind;
  g_autoptr (GVariant) content = open_save (save->str, save->len, &kind);
  gsize size;

  if (content == NULL || gw_mutator_roll (self, 50) == 0)
    {
      gw_mutate_bytes (save);
      return;
    }

  g_autofree char *sealed = gw_envelope_seal (kind, mutate (self, content), &size);

  g_string_append_len (g_string_truncate (save, 0), sealed, (gssize) size);
}
