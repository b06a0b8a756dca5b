/* Reads and writes one number, or one list. */

#include <math.h>
#include <string.h>

#include "behaviour/gw-program.h"
#include "level/edits/gw-level-edit.h"
#include "numbers/gw-numbers-private.h"
#include "plugin/gw-described.h"

#define SPACE " \t\r\n"
/* Of a list that is written for the first time. */
#define VALUES_PER_LINE 8

void
gw_number_free (GwNumber *number)
{
  GwStoredNumber *self = (GwStoredNumber *) number;

  if (number == NULL)
    return;
  g_free (number->name);
  g_free (number->address);
  g_free (number->label);
  g_free (self->absent);
  g_clear_pointer (&self->parts, g_array_unref);
  g_free (self);
}

gboolean
gw_number_parse_list (const char *text, GArray *values)
{
  for (text += strspn (text, SPACE); *text != '\0'; text += strspn (text, SPACE))
    {
      char *end;
      double value = g_ascii_strtod (text, &end);

      if (!isfinite (value) || end != text + strcspn (text, SPACE) ||
          values->len >= GW_NUMBER_MAX_COUNT)
        return FALSE;
      g_array_append_val (values, value);
      text = end;
    }
  return TRUE;
}

static const char *
get_code (const GwStoredNumber *self)
{
  const char *text = gw_node_get (self->element, self->number.name);

  if (text != NULL)
    return text;
  return self->absent != NULL ? self->absent : "";
}

/* `literals` is for the caller to free. NULL if the text no longer has so many. */
static const GwLiteral *
find_literal (const GwStoredNumber *self, GArray **literals)
{
  GwDocument *document = gw_node_get_document (self->element);

  *literals = gw_document_is_text (document) ? gw_document_list_literals (document)
                                             : gw_text_list_literals (get_code (self));
  return self->index < (*literals)->len ? &g_array_index (*literals, GwLiteral, self->index) : NULL;
}

static double
read_literal (const GwStoredNumber *self)
{
  g_autoptr (GArray) literals = NULL;
  const GwLiteral *literal = find_literal (self, &literals);

  return literal != NULL ? literal->value : 0;
}

static void
write_literal (const GwStoredNumber *self, double value)
{
  g_autoptr (GArray) literals = NULL;
  const GwLiteral *literal = find_literal (self, &literals);
  g_autofree char *text = NULL;

  if (literal == NULL || literal->value == value)
    return;
  text = gw_literal_replace (literal, get_code (self), value);
  gw_node_set (self->element, self->number.name, text);
}

static double
read_property (const GwStoredNumber *self)
{
  const GwNode *own = gw_properties_find (self->number.node, self->number.name);
  const char *text = gw_property_get_value (own != NULL ? own : self->inherited);
  double value = self->fallback;

  if (text != NULL)
    gw_parse_number (text, &value);
  return value;
}

/* It is written even where it is inherited, since what it inherits may be about to change. */
static void
write_property (const GwStoredNumber *self, double value)
{
  const GwNumber *number = &self->number;
  GwNode *own = gw_properties_find (number->node, number->name);
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  gw_format_number (text, value);
  if (own != NULL)
    gw_property_set_value (own, text);
  else
    gw_properties_set (number->node, number->name, number->is_whole ? "int" : "float", text);
}

static void
read_part (const GwListPart *part, double *values)
{
  const char *text = gw_attribute_get (part->attribute, part->node);
  g_autoptr (GArray) now = g_array_new (FALSE, FALSE, sizeof (double));
  gboolean fits = text != NULL && gw_number_parse_list (text, now) && now->len == part->values->len;

  memcpy (values, fits ? now->data : part->values->data, part->values->len * sizeof (double));
}

/* The white space of the old list is kept, since it shows the rows. */
static void
write_part (const GwListPart *part, const double *values)
{
  const char *old = gw_attribute_get (part->attribute, part->node);
  g_autoptr (GString) text = g_string_new (NULL);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  old = old != NULL ? old : "";
  for (guint i = 0; i < part->values->len; i++)
    {
      gsize gap = strspn (old, SPACE);
      gboolean starts_line = part->attribute->name == NULL && i % VALUES_PER_LINE == 0;

      if (old[gap] != '\0')
        {
          g_string_append_len (text, old, (gssize) gap);
          old += gap + strcspn (old + gap, SPACE);
        }
      else if (i > 0)
        g_string_append_c (text, starts_line ? '\n' : ' ');
      g_string_append (text, gw_format_number (digits, values[i]));
    }
  g_string_append_len (text, old, (gssize) strspn (old, SPACE));
  gw_attribute_set (part->attribute, part->node, text->str);
}

void
gw_number_read (const GwNumber *number, double *values)
{
  const GwStoredNumber *self = (const GwStoredNumber *) number;

  if (self->store != GW_STORE_LISTS)
    *values = self->store == GW_STORE_LITERAL ? read_literal (self) : read_property (self);
  for (guint i = 0; self->store == GW_STORE_LISTS && i < self->parts->len; i++)
    {
      const GwListPart *part = &g_array_index (self->parts, GwListPart, i);

      read_part (part, values);
      values += part->values->len;
    }
}

void
gw_number_write (const GwNumber *number, const double *values)
{
  const GwStoredNumber *self = (const GwStoredNumber *) number;
  double value = number->is_whole ? round (*values) : *values;

  if (self->store == GW_STORE_LITERAL)
    write_literal (self, value);
  else if (self->store == GW_STORE_PROPERTY)
    write_property (self, value);
  for (guint i = 0; self->store == GW_STORE_LISTS && i < self->parts->len; i++)
    {
      const GwListPart *part = &g_array_index (self->parts, GwListPart, i);

      write_part (part, values);
      values += part->values->len;
    }
}

void
gw_number_check_behaviour (const GwNumber *number, GwProblems *problems)
{
  GwDocument *document = gw_node_get_document (number->node);

  if (gw_document_get_description (document) != NULL)
    gw_program_unref (gw_program_compile (document, NULL, problems));
}
