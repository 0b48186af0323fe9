import rule from './902.ts';
import { testDeprecation } from './testing.ts';

testDeprecation(rule, 'elasticsearch_index.absent', '2017.7.0', 'elasticsearch.index_absent');
