/* The numbers that a designer has written in any document, each with an address for use in files:
 * number attributes, lists of numbers, the literals of expressions, variables' starting values, and
 * the properties of objects and agent types. For addresses, see docs/reference/evolution.md. */

#pragma once

#include <gridwit/description.h>
#include <gridwit/problems.h>

G_BEGIN_DECLS

#define GW_NUMBER_MAX_COUNT 1000000

/* One number, or a list. Only the library makes these. One lasts through edits of values, but not
 * through other edits: find it again by its address. */
typedef struct
{
  GwNode *node; /* the node, edge, row, variable, <object> or line that it belongs to */
  GwNode
      *holder; /* the element that stores it: `node`, or one below; NULL while it is not written */
  char *name;  /* of the attribute or property; NULL for an element's text */
  char *address; /* it goes by names, and so survives the coming and going of other things */
  char *label;   /* translated: "Sight of captain" */
  guint count;   /* 1, unless it is a list */
  gboolean is_list;
  gboolean is_whole;
  double minimum; /* what its format allows; equal if that is anything */
  double maximum;
} GwNumber;

void gw_number_free (GwNumber *number);

/* The GwNumbers of one element, those with a default or inherited value included. Where elements
 * hold lists, the root has a number that joins all those of one attribute. In plain text, the root
 * has them all, and the node of a line has that line's. Free the array. */
GPtrArray *gw_node_list_numbers (GwNode *node);
/* Those of all its elements, in order. */
GPtrArray *gw_document_list_numbers (GwDocument *document);
/* The error's message is the cause alone. */
GwNumber *gw_document_find_number (GwDocument *document, const char *address, GError **error);

/* `values` has room for `count`. */
void gw_number_read (const GwNumber *number, double *values);
/* An edit, for the caller's transaction. The values are finite. */
void gw_number_write (const GwNumber *number, const double *values);
/* Adds the problems that its file now has, if that is a behaviour. The context keeps the program,
 * so playing it next costs no second compilation. */
void gw_number_check_behaviour (const GwNumber *number, GwProblems *problems);

/* `start` and `end` count bytes of the root's text, and leave out any sign. `name` is what the
 * number goes by, such as the variable or the function that has it; or NULL. */
typedef void (*GwLiteralFunc) (guint start, guint end, const char *name, gpointer user_data);

/* What a plugin knows about its numbers, beyond its description. Any member may be NULL. */
#define GW_NUMBERS_TABLE "numbers"
#define GW_NUMBERS_REVISION 1

typedef struct
{
  /* Appends the doubles that an absent GW_ATTRIBUTE_NUMBERS stands for, if it can tell. */
  void (*get_defaults) (const GwNode *node, const GwAttributeSpec *attribute, GArray *values);
  gboolean (*is_whole) (const GwNode *node, const GwAttributeSpec *attribute);
  /* For plain text: calls `func` for each number, in order. It runs nothing. */
  void (*list_literals) (GwDocument *document, GwLiteralFunc func, gpointer user_data);

  /* Where the format refers to numbers of other files, so that renaming follows: an element in the
   * root, and its attributes for the file and the address. */
  const char *mark_element;
  const char *mark_file;
  const char *mark_address;
} GwNumbersTable;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwNumber, gw_number_free)

G_END_DECLS
