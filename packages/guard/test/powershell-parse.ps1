# Says how PowerShell reads each line of a JSON list on stdin. It only parses them: nothing is run.
using namespace System.Management.Automation.Language

function Get-Constant($element) {
  if ($element -is [StringConstantExpressionAst]) { return $element.Value }
  if ($element -is [CommandParameterAst] -and -not $element.Argument) { return "-$($element.ParameterName)" }
  if ($element -is [ArrayLiteralAst]) { return $element.Elements | ForEach-Object { Get-Constant $_ } }
}

# The text of a string is parsed later, when the guard expands it.
function Test-InString($node) {
  $node -and ($node -is [ExpandableStringExpressionAst] -or (Test-InString $node.Parent))
}

# After --% the rest is one word to PowerShell, and the guard reads it as the program will.
function Get-Words($command) {
  foreach ($word in $command.CommandElements | ForEach-Object { Get-Constant $_ }) {
    $word
    if ($word -eq '--%') { break }
  }
}

[Console]::InputEncoding = [Console]::OutputEncoding = [Text.UTF8Encoding]::new($false)
$readings = foreach ($line in [Console]::In.ReadToEnd() | ConvertFrom-Json) {
  $errors = $null
  $tree = [Parser]::ParseInput($line, [ref]$null, [ref]$errors)
  $commands = $tree.FindAll({ $args[0] -is [CommandAst] -and -not (Test-InString $args[0]) }, $true)
  @{
    isValid  = $errors.Count -eq 0
    commands = @($commands | ForEach-Object {
        @{
          words   = @(Get-Words $_)
          targets = @($_.Redirections.Location | ForEach-Object { Get-Constant $_ })
        }
      })
  }
}
ConvertTo-Json -Depth 5 -InputObject @($readings)
