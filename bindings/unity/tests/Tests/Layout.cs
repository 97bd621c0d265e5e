using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Sonmat;
using static Program;

/// <summary>The generated declarations against the numbers that the C compiler checks.</summary>
internal static class Layout
{
    internal static void Run()
    {
        var assembly = typeof(Pack).Assembly;
        var text = File.ReadAllText("bindings/c/tests/layout.c");
        var rows = Regex.Matches(text, @"^(?:SIZE|OFFSET)\((\w+), (?:(\w+), )?(\d+)\)", RegexOptions.Multiline);
        Check(rows.Count > 20, "the layout has been read");
        foreach (Match row in rows)
        {
            var type = assembly.GetType("Sonmat." + row.Groups[1].Value.Replace("Event", "BattleEvent"), true);
            var field = type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic).SingleOrDefault(own =>
                string.Equals(own.Name.Replace("_", ""), row.Groups[2].Value.Replace("_", ""), StringComparison.OrdinalIgnoreCase));
            var found = row.Groups[2].Success ? (int)Marshal.OffsetOf(type, field.Name) : Marshal.SizeOf(type);
            Check(found == int.Parse(row.Groups[3].Value), $"{row} holds in C#, which has {found}");
        }
        // Throws if the library lacks a function.
        foreach (var method in assembly.GetType("Sonmat.Native", true).GetMethods(BindingFlags.Static | BindingFlags.NonPublic))
        {
            Marshal.Prelink(method);
        }
    }
}
