const MODELS = `
    //- app/models/line_item.rb
    class LineItem < ActiveRecord::Base
      belongs_to :order
      scope :heavy, -> { where(heavy: true) }
    end
    //- app/models/order.rb
    class Order < ActiveRecord::Base
      has_many :line_items
      has_one :gift, class_name: "LineItem"
      belongs_to :owner, polymorphic: true
    end`;

export default {
  'knows what queries and associations give': `${MODELS}
    //- app.rb
    order = Order./*type Order*/find(1)
    order.line_items.heavy.where(size: 1)./*type LineItem*/first
    order.line_items./*type LineItem*/build
    order.gift./*type Order*/order
    order./*type unknown*/owner
    Order.find_each { |each| p(/*type Order*/each) }`,

  'calls scopes and class methods on a relation': `
    class Order < ActiveRecord::Base
      scope :/*def scope*/paid, -> { /*call*/recent }
      def self./*def*/recent = all
    end
    Order.where(id: 1)./*call scope*/paid./*call*/recent`,

  'takes an association for a use of its class': `
    class /*def*/LineItem < ActiveRecord::Base; end
    class Order < ActiveRecord::Base
      has_many :/*ref*/line_items
      has_one :gift, class_name: "/*ref*/LineItem"
    end`,

  'takes the symbols of callbacks and conditions for uses': `
    class Order < ActiveRecord::Base
      validate :/*ref*/check
      after_save :/*ref*/check, if: :/*ref paid*/paid?
      validates :total, presence: true, unless: [:/*ref paid*/paid?]
      before_destroy -> { /*call*/check }, if: proc { /*call paid*/paid? }
      after_commit { /*call*/check }
      def /*def*/check; end
      def /*def paid*/paid?; end
    end`,

  'runs the method of a mailer and the perform of a job': `
    class OrderMailer < ActionMailer::Base
      def /*def mail*/receipt; end
    end
    class ShipJob < ActiveJob::Base
      def /*def*/perform(id); end
    end
    OrderMailer./*call mail*/receipt
    OrderMailer.with(id: 1)./*call mail*/receipt
    ShipJob./*call*/perform_later(1)
    ShipJob.set(wait: 1)./*call*/perform_later(1)`,

  "takes a method that no ancestor has for the library's, unless a module has it": `
    module Sluggable
      def /*def a*/slug; end
    end
    class Page
      def /*def b*/title; end
    end
    class Post < ActiveRecord::Base
      def label = /*maybe a*/slug + title
    end`,

  'fills an attribute by a keyword': `
    class Order < ActiveRecord::Base
      attr_accessor :/*sought*/note
      def print(/*is other*/note:); end
    end
    Order.create(/*is write*/note: "")
    Order.new.print(/*is other*/note: "")
    render(/*is write?*/note: "")`,
};
