-- Edits a few files, and prints as JSON what the language server made of them.
local PATIENCE = 60000

local function await(what, condition)
  assert(vim.wait(PATIENCE, condition, 20), 'gave up waiting for ' .. what)
end

local function first_finding(path)
  vim.cmd('edit ' .. path)
  await('a finding in ' .. path, function() return #vim.diagnostic.get(0) > 0 end)
  local found = vim.diagnostic.get(0)[1]
  return { line = found.lnum + 1, column = found.col + 1, code = found.code or found.user_data.lsp.code }
end

local function hover(line, character)
  local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = { line = line, character = character } }
  local _, answer = next(vim.lsp.buf_request_sync(0, 'textDocument/hover', params, PATIENCE))
  return answer.result.contents.value
end

local function session()
  vim.o.hidden = true
  local seen = { profile = first_finding('cloud.profiles.d/web.conf') }
  vim.api.nvim_buf_set_lines(0, 1, 2, true, { '  provider: café' })
  await('the unsaved edit to clear the finding', function()
    return #vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR }) == 0
  end)
  seen.hover = hover(1, 13)
  seen.state = first_finding('salt/web.sls')

  vim.cmd('edit nginx/site.conf')
  local clients = vim.lsp.get_clients and vim.lsp.get_clients({ bufnr = 0 }) or vim.lsp.buf_get_clients(0)
  seen.clientsOfUnrelatedFile = vim.tbl_count(clients)
  io.stdout:write(vim.fn.json_encode(seen))
end

-- After an error that is not caught, a headless Neovim would never end.
local ok, problem = pcall(session)
if not ok then io.stderr:write(tostring(problem), '\n') end
vim.cmd(ok and 'qa!' or 'cquit!')
