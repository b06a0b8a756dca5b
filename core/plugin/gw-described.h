/* Checks and edits that work on any behaviour file, from its description. Edits belong in the
 * caller's transaction. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* Takes a NULL kind too. */
#define GW_FOR_EACH_ATTRIBUTE(attribute, kind)                                                     \
  for (const GwAttributeSpec *(attribute) = (kind) != NULL ? (kind)->attributes : NULL;            \
       (attribute) != NULL && (attribute)->label != NULL; (attribute)++)

extern const GwKindSpec gw_note_kind;

const char *gw_description_translate (const GwDescription *description, const char *text);
gboolean gw_kind_allows_child (const GwKindSpec *kind, const char *element);
/* The first attribute with that use, or NULL. */
const GwAttributeSpec *gw_kind_find_use (const GwKindSpec *kind, GwAttributeUse use);

/* The element that stores the attribute of `node`, or NULL while there is none. */
GwNode *gw_attribute_get_holder (const GwAttributeSpec *attribute, const GwNode *node);
/* An edit. NULL or "" removes the value, and the elements on its path that are left empty. */
void gw_attribute_set (const GwAttributeSpec *attribute, GwNode *node, const char *value);

/* What the description's source says of an element. */
const GwKindSpec *gw_kind_source_find (const GwKindSource *source, const GwNode *node);
/* The GwKindSpecs that may be added to the document, without notes. */
GPtrArray *gw_described_list_kinds (const GwDescription *description, GwDocument *document);
/* What parents list it by: its family, or else its element. */
const char *gw_kind_get_family (const GwKindSpec *kind);
gboolean gw_kind_holds (const GwKindSpec *kind, const GwKindSpec *child);
/* The kind's first GW_ATTRIBUTE_LINK, or NULL. */
const GwAttributeSpec *gw_kind_find_link (const GwKindSpec *kind);
/* The kind's GW_ATTRIBUTE_ID, or NULL. */
const GwAttributeSpec *gw_kind_find_id (const GwKindSpec *kind);
/* The GwNodes in and below `top` that the description lists, in document order. */
GPtrArray *gw_described_list (const GwDescription *description, GwNode *top);
/* Those that a compiler sees: no notes, nothing switched off, and no edges that lead into that. */
GPtrArray *gw_described_list_live (const GwDescription *description, const GwNode *root);

/* Version, allowed children, required attributes, numbers, choices, unique ids, node references. */
void
gw_described_check (const GwDescription *description, const GwNode *root, GwProblems *problems);

/* The value of the node's GW_ATTRIBUTE_ID, or NULL. */
const char *gw_described_get_id (const GwDescription *description, const GwNode *node);
/* The value of its first GW_USE_TITLE attribute that has one, or NULL. */
const char *gw_described_get_title (const GwDescription *description, const GwNode *node);
/* Each id's GwNode; where an id is repeated, the first that is switched on. */
GHashTable *gw_described_index_ids (const GwDescription *description, const GwDocument *document);
/* The same for a behaviour that may be embedded in another. */
GHashTable *gw_described_index_ids_below (const GwDescription *description, const GwNode *root);
/* The root of the behaviour that the element belongs to, which may be embedded in another. */
GwNode *gw_described_find_root (const GwDescription *description, const GwNode *node);
/* The ids in the value of a GW_ATTRIBUTE_NODES, which may be NULL. */
GStrv gw_described_split_ids (const char *value);

/* Adds an element of that kind. A node that has an id gets a free one, and in a tree the parent's
 * first unused branch label. */
GwNode *gw_described_add (const GwDescription *description,
                          GwNode *parent,
                          const GwKindSpec *kind,
                          GwNode *before);
/* Writes the first values of the attributes that have none. */
void gw_described_fill (GwNode *node, const GwKindSpec *kind);
/* Moves a node to another parent, mending its branch label and the initial child that it leaves. */
void
gw_described_move (const GwDescription *description, GwNode *node, GwNode *parent, GwNode *before);
/* Removes a node with the references to it and to what it holds, and edges left with no target. */
void gw_described_remove (const GwDescription *description, GwNode *node);
/* The same for one or more GwNodes of a document, in one pass over it. One may hold another. */
void gw_described_remove_all (const GwDescription *description, GwNode *const *nodes, guint count);
/* Sets an attribute. A new id has its spaces turned into _, and its references follow; it is
 * refused, with the cause alone as the message, if it is empty or taken. */
gboolean gw_described_set (const GwDescription *description,
                           GwNode *node,
                           const GwAttributeSpec *attribute,
                           const char *value,
                           GError **error);

G_END_DECLS
