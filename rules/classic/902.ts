import { deprecation } from './deprecation.ts';

export default deprecation({
  id: '902',
  name: 'elasticsearch_index.absent',
  since: '2017.7.0',
  successor: 'elasticsearch.index_absent',
});
