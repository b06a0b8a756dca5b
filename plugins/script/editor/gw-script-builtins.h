/* Lua's own names, as far as the sandbox has them. A test holds this list against it. */

#pragma once

#include <glib/gi18n-lib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *name;
  const char *parameters; /* NULL unless it is a function */
  const char *summary;
} GwScriptWord;

/* Those with no summary are completed, but are not in the reference. */
static const GwScriptWord gw_script_builtins[] = {
  { "assert", "(value, [message])", N_ ("Stops the agent unless the value is true") },
  { "error", "(message)", N_ ("Stops the agent, with this message") },
  { "getmetatable", "(table)" },
  { "ipairs", "(list)", N_ ("Goes through a list: for i, item in ipairs(list) do") },
  { "next", "(table, [key])" },
  { "pairs", "(table)", N_ ("Goes through a table: for key, value in pairs(table) do") },
  { "pcall", "(f, ...)", N_ ("Calls a function, and gives false if it fails") },
  { "rawequal", "(a, b)" },
  { "rawget", "(table, key)" },
  { "rawset", "(table, key, value)" },
  { "select", "(n, ...)" },
  { "setmetatable", "(table, metatable)" },
  { "tonumber", "(text, [base])", N_ ("The number that a text spells, or nil") },
  { "tostring", "(value)", N_ ("Any value as a text") },
  { "type", "(value)", N_ ("The name of a value’s type") },
  { "xpcall", "(f, handler, ...)" },

  { "coroutine.create", "(f)" },
  { "coroutine.isyieldable", "()" },
  { "coroutine.resume", "(co, ...)" },
  { "coroutine.running", "()" },
  { "coroutine.status", "(co)" },
  { "coroutine.wrap", "(f)" },
  { "coroutine.yield", "(...)" },

  { "math.abs", "(x)" },
  { "math.acos", "(x)" },
  { "math.asin", "(x)" },
  { "math.atan", "(y, [x])" },
  { "math.ceil", "(x)" },
  { "math.cos", "(x)" },
  { "math.deg", "(radians)", N_ ("An angle in degrees") },
  { "math.exp", "(x)" },
  { "math.floor", "(x)" },
  { "math.fmod", "(x, y)" },
  { "math.huge", NULL, N_ ("More than any other number") },
  { "math.log", "(x, [base])" },
  { "math.max", "(x, ...)" },
  { "math.maxinteger" },
  { "math.min", "(x, ...)" },
  { "math.mininteger" },
  { "math.modf", "(x)" },
  { "math.pi", NULL, N_ ("Half a turn, in radians") },
  { "math.rad", "(degrees)", N_ ("An angle in radians") },
  { "math.random", "([low], [high])", N_ ("A chance number below 1, or a whole one in the range") },
  { "math.randomseed", "(seed)" },
  { "math.sin", "(x)" },
  { "math.sqrt", "(x)" },
  { "math.tan", "(x)" },
  { "math.tointeger", "(x)" },
  { "math.type", "(x)" },
  { "math.ult", "(a, b)" },

  { "string.byte", "(text, [first], [last])" },
  { "string.char", "(code, ...)" },
  { "string.find", "(text, pattern, [start])", N_ ("Where a pattern starts and ends, or nil") },
  { "string.format", "(format, ...)", N_ ("A text with values filled in") },
  { "string.gmatch", "(text, pattern)" },
  { "string.gsub", "(text, pattern, replacement)", N_ ("The text with a pattern replaced") },
  { "string.len", "(text)" },
  { "string.lower", "(text)", N_ ("The text in small letters") },
  { "string.match", "(text, pattern, [start])", N_ ("The part that fits a pattern, or nil") },
  { "string.rep", "(text, times, [separator])" },
  { "string.reverse", "(text)" },
  { "string.sub", "(text, first, [last])", N_ ("A part of the text") },
  { "string.upper", "(text)", N_ ("The text in capitals") },

  { "table.concat", "(list, [separator])", N_ ("The items joined into a text") },
  { "table.insert", "(list, value)", N_ ("Adds an item at the end") },
  { "table.move", "(list, first, last, to, [other])" },
  { "table.pack", "(...)" },
  { "table.remove", "(list, [position])", N_ ("Takes an item out, the last if none is named") },
  { "table.sort", "(list, [comes_before])", N_ ("Puts a list in order") },
  { "table.unpack", "(list, [first], [last])" },

  { "utf8.char", "(code, ...)" },
  { "utf8.charpattern" },
  { "utf8.codepoint", "(text, [first], [last])" },
  { "utf8.codes", "(text)" },
  { "utf8.len", "(text)", N_ ("The number of characters in a text") },
  { "utf8.offset", "(text, n, [start])" },
};

G_END_DECLS
