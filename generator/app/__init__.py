"""What Cutsheet does: a function for each command, from a request to a result. None prints.

The command line, the web pages and `import cutsheet` all call these.
"""
