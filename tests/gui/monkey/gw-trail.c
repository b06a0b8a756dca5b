#include "gw-trail.h"

#include <signal.h>
#include <unistd.h>

#define N_LINES 40
#define LINE_SIZE 240

static char first_line[LINE_SIZE];
static char lines[N_LINES][LINE_SIZE];
static guint n_lines;

static void
print_line (const char *line)
{
  if (write (STDERR_FILENO, line, strlen (line)) < 0 || write (STDERR_FILENO, "\n", 1) < 0)
    _exit (1);
}

/* A failed assertion aborts and g_error() traps, so a signal is the one way out that all share. */
static void
on_failure (int number)
{
  print_line (first_line);
  for (guint i = MAX (n_lines, N_LINES) - N_LINES; i < n_lines; i++)
    print_line (lines[i % N_LINES]);
  _exit (1);
}

void
gw_trail_start (const char *heading)
{
  const struct sigaction action = { .sa_handler = on_failure };

  g_strlcpy (first_line, heading, LINE_SIZE);
  n_lines = 0;
  sigaction (SIGABRT, &action, NULL);
  sigaction (SIGTRAP, &action, NULL);
}

void
gw_trail_add (const char *format, ...)
{
  char *line = lines[n_lines++ % N_LINES];
  int length = g_snprintf (line, LINE_SIZE, "%5u ", n_lines);
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (line + length, LINE_SIZE - length, format, arguments);
  va_end (arguments);
  if (g_test_verbose ())
    print_line (line);
}
