/* The numbers that a designer has written in any document, each with an address for use in files:
 * number attributes, lists of numbers, the literals of expressions, variables' starting values, and
 * the properties of objects and agent types. docs/tuning.md gives the form of an address. */

#pragma once

#include <gridwit/description.h>

G_BEGIN_DECLS

#define GW_NUMBER_MAX_COUNT 1000000

/* One number, or a list. Only the library makes these. One lasts through edits of values, but not
 * through other edits: find it again by its address. */
typedef struct
{
  GwNode *node;  /* the node, edge, row, variable or <object> that it belongs to */
  GwNode *holder; /* the element that stores it: `node`, or one below; NULL while it is not written */
  char *name;    /* of the attribute or property; NULL for an element's text */
  char *address; /* it survives a rename, and the coming and going of other things */
  char *label;   /* translated: "Sight of captain" */
  guint count;   /* 1, unless it is a list */
  gboolean is_list;
  gboolean is_whole;
  double minimum; /* what its format allows; equal if that is anything */
  double maximum;
} GwNumber;

void gw_number_free (GwNumber *number);

/* The GwNumbers of one element, those with a default or inherited value included. Where elements
 * hold lists, the root has a number that joins all those of one attribute. Free the array. */
GPtrArray *gw_node_list_numbers (GwNode *node);
/* Those of all its elements, in order. */
GPtrArray *gw_document_list_numbers (GwDocument *document);
/* The error's message is the cause alone. */
GwNumber *gw_document_find_number (GwDocument *document, const char *address, GError **error);

/* `values` has room for `count`. */
void gw_number_read (const GwNumber *number, double *values);
/* An edit, for the caller's transaction. The values are finite. */
void gw_number_write (const GwNumber *number, const double *values);

/* The table of a plugin in whose format a GW_ATTRIBUTE_NUMBERS may be left out. */
#define GW_NUMBERS_TABLE "numbers"
#define GW_NUMBERS_REVISION 1

typedef struct
{
  /* Appends the doubles that the absent attribute stands for, if it can tell. */
  void (*get_defaults) (const GwNode *node, const GwAttributeSpec *attribute, GArray *values);
} GwNumbersTable;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwNumber, gw_number_free)

G_END_DECLS
