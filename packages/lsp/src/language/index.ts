import type { Connection, ServerCapabilities } from 'vscode-languageserver';
import type { Documents } from '../documents.ts';

export const LANGUAGE_CAPABILITIES: ServerCapabilities = {};

export const addLanguageFeatures: (connection: Connection, documents: Documents) => void = () => undefined;
