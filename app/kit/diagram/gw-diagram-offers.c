/* What the adder offers for the text typed so far. */

#include <glib/gi18n-lib.h>

#include "kit/diagram/gw-diagram-view-private.h"
#include "plugin/gw-described.h"

/* The order of a palette's offers. */
typedef enum
{
  RANK_NAMED,
  RANK_SOUND_TITLE,
  RANK_STARTS,
  RANK_WORDS,
  RANK_HINT,
  RANK_LIKELY_TITLE,
  RANK_DOUBTFUL_TITLE,
  RANK_NONE,
} Rank;

const char *
gw_diagram_view_get_kind_label (GwDiagramView *self, const GwKindSpec *kind)
{
  return kind == &gw_note_kind ? _ ("Note")
                               : gw_description_translate (self->diagram->description, kind->label);
}

static gboolean
serves (GwDiagramView *self, GwAdderPurpose purpose, const GPtrArray *items, const GwKindSpec *kind)
{
  if (kind->role != GW_ROLE_NODE)
    return FALSE;
  if (purpose == GW_ADDER_WRAP)
    return gw_diagram_can_wrap (items, kind);
  if (purpose == GW_ADDER_CHANGE)
    return items->len > 0 && gw_diagram_can_change_kind (self->diagram, items->pdata[0], kind);
  return gw_diagram_view_choose_parent (self, kind) != NULL ||
         (gw_diagram_has_palette (self->diagram) && gw_diagram_can_wrap (items, kind));
}

static gboolean
compiles (GwDiagramView *self, const char *text, GwAttributeType type)
{
  static const GwVariable boolean = { .initial.type = GW_TYPE_BOOLEAN };
  g_autoptr (GwScope) scope = gw_document_make_scope (self->diagram->document);
  GwSyntax syntax = type == GW_ATTRIBUTE_ACTION    ? GW_SYNTAX_ACTION
                    : type == GW_ATTRIBUTE_EFFECTS ? GW_SYNTAX_EFFECTS
                                                   : GW_SYNTAX_VALUE;
  g_autoptr (GwExpr) expr =
      gw_expr_compile (scope, text, syntax, syntax == GW_SYNTAX_VALUE ? &boolean : NULL, NULL);

  return expr != NULL;
}

static gboolean
may_name_kind (const char *text)
{
  return g_unichar_isalpha (g_utf8_get_char (text)) && strpbrk (text, "()<>=!") == NULL;
}

/* How likely the offer is to be meant. Any word may be a name, but a kind's label is seldom an
 * expression. */
static int
rate_title (GwDiagramView *self, const GwAttributeSpec *title, const char *text)
{
  if (title->type == GW_ATTRIBUTE_ID)
    return 4;
  return title->type == GW_ATTRIBUTE_ACTION && compiles (self, text, title->type) ? 3 : 1;
}

/* Every kind is offered with the text as its title, then those that the text names. */
static void
offer_few (GwDiagramView *self, const GPtrArray *kinds, const char *text, GArray *offers)
{
  for (guint i = 0; i < kinds->len && *text != '\0'; i++)
    {
      const GwAttributeSpec *title = gw_kind_find_title (kinds->pdata[i]);

      if (title != NULL)
        g_array_append_val (
            offers, ((GwDiagramOffer){ kinds->pdata[i], TRUE, rate_title (self, title, text) }));
    }
  for (guint i = 0; i < kinds->len; i++)
    if (*text == '\0' ||
        (may_name_kind (text) &&
         g_str_match_string (text, gw_diagram_view_get_kind_label (self, kinds->pdata[i]), TRUE)))
      g_array_append_val (offers, ((GwDiagramOffer){ kinds->pdata[i], FALSE, 2 }));
}

static Rank
rank_name (const char *name, const char *text)
{
  g_autofree char *folded_name = g_utf8_casefold (name, -1);
  g_autofree char *folded_text = g_utf8_casefold (text, -1);

  if (g_str_has_prefix (folded_name, folded_text))
    return g_str_equal (folded_name, folded_text) ? RANK_NAMED : RANK_STARTS;
  return strstr (folded_name, folded_text) != NULL || g_str_match_string (text, name, TRUE)
             ? RANK_WORDS
             : RANK_NONE;
}

static Rank
rank_kind (GwDiagramView *self, const GwKindSpec *kind, const char *text)
{
  const GwDescription *description = self->diagram->description;
  const char *others[] = { kind->hint, kind->group };
  Rank rank;

  if (*text == '\0')
    return RANK_NAMED;
  if (!may_name_kind (text))
    return RANK_NONE;

  rank = rank_name (gw_diagram_view_get_kind_label (self, kind), text);
  rank = MIN (rank, MAX (rank_name (kind->element, text), RANK_STARTS));
  for (guint i = 0; i < G_N_ELEMENTS (others) && rank == RANK_NONE; i++)
    if (others[i] != NULL &&
        g_str_match_string (text, gw_description_translate (description, others[i]), TRUE))
      rank = RANK_HINT;
  return rank;
}

/* What a text is meant as, by its signs alone: its names may not be declared yet. */
static GwAttributeType
guess_type (const char *text)
{
  const char *sign = strpbrk (text, "(<>=!~");

  if (sign == NULL || (*sign == '(' && g_str_has_suffix (text, ")")))
    return GW_ATTRIBUTE_ACTION;
  return *sign == '=' && sign[1] != '=' ? GW_ATTRIBUTE_EFFECTS : GW_ATTRIBUTE_CONDITION;
}

/* Only a title that says what a node does: a mere name could be that of any kind. */
static Rank
rank_title (GwDiagramView *self, const GwKindSpec *kind, const char *text)
{
  const GwAttributeSpec *title = gw_kind_find_title (kind);
  g_autoptr (GHashTable) ids = NULL;

  if (title == NULL || *text == '\0')
    return RANK_NONE;
  if (title->type == GW_ATTRIBUTE_ACTION || title->type == GW_ATTRIBUTE_CONDITION ||
      title->type == GW_ATTRIBUTE_EFFECTS)
    {
      if (compiles (self, text, title->type))
        return RANK_SOUND_TITLE;
      return title->type == guess_type (text) ? RANK_LIKELY_TITLE : RANK_DOUBTFUL_TITLE;
    }
  if (title->type != GW_ATTRIBUTE_LINK)
    return kind == &gw_note_kind ? RANK_DOUBTFUL_TITLE : RANK_NONE;

  ids = gw_described_index_ids (self->diagram->description, self->diagram->document);
  return g_hash_table_contains (ids, text) ? RANK_SOUND_TITLE : RANK_NONE;
}

static int
compare_offers (gconstpointer a, gconstpointer b)
{
  return ((const GwDiagramOffer *) b)->rating - ((const GwDiagramOffer *) a)->rating;
}

static void
offer_ranked (GArray *offers, const GwKindSpec *kind, gboolean titled, Rank rank)
{
  if (rank != RANK_NONE)
    g_array_append_val (offers, ((GwDiagramOffer){ kind, titled, RANK_NONE - rank }));
}

GArray *
gw_diagram_view_list_offers (GwDiagramView *self, GwAdderPurpose purpose, const char *text)
{
  g_autoptr (GPtrArray) all =
      gw_described_list_kinds (self->diagram->description, self->diagram->document);
  g_autoptr (GPtrArray) items = gw_diagram_view_list_items (self);
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (GwDiagramOffer));

  for (guint i = 0; i < all->len; i++)
    if (serves (self, purpose, items, all->pdata[i]))
      g_ptr_array_add (kinds, all->pdata[i]);
  if (purpose == GW_ADDER_ADD)
    g_ptr_array_add (kinds, (gpointer) &gw_note_kind);

  if (purpose == GW_ADDER_ADD && !gw_diagram_has_palette (self->diagram))
    {
      offer_few (self, kinds, text, offers);
      return offers;
    }

  for (guint i = 0; i < kinds->len; i++)
    {
      offer_ranked (offers, kinds->pdata[i], FALSE, rank_kind (self, kinds->pdata[i], text));
      if (purpose == GW_ADDER_ADD)
        offer_ranked (offers, kinds->pdata[i], TRUE, rank_title (self, kinds->pdata[i], text));
    }
  g_array_sort (offers, compare_offers);
  return offers;
}
